import {
  getArgumentValues,
  getNamedType,
  getNullableType,
  getOperationAST,
  getVariableValues,
  isInterfaceType,
  isLeafType,
  isListType,
  isObjectType,
  Kind,
  type ExecutionArgs,
  type FieldNode,
  type GraphQLField,
  type GraphQLNamedType,
  type SelectionSetNode,
} from 'graphql';
import { z } from 'zod';
import { DEFAULT_PAGE_SIZE } from '../connection';

/** Lists that take no page size, but whose members each hold a connection. */
const FIXED_LENGTHS: Record<string, number> = { 'RiskBoard.columns': 5, 'AttackVector.steps': 8 };
/** What any other such list counts as if its members hold objects, so that nesting is not free. */
const ASSUMED_LENGTH = 10;
/** The lists in these are as long as the field that gave the object was asked for. */
const SIZED_BY_PARENT = /(Connection|Payload|^ChangePage)$/;

const bulkInput = z.object({ ids: z.array(z.unknown()) });

function holdsObjects(type: GraphQLNamedType): boolean {
  if (!isObjectType(type)) return true;
  return Object.values(type.getFields()).some((field) => !isLeafType(getNamedType(field.type)));
}

/** How many objects a field is asked for: its `first`, or one for each of its or its input's `ids`. */
function rowsOf(
  parent: string,
  field: GraphQLField<unknown, unknown>,
  selection: FieldNode,
  variables: Record<string, unknown>,
): number {
  const takes = (wanted: string): boolean => field.args.some(({ name }) => name === wanted);
  if (!takes('first') && !takes('ids') && !takes('input')) {
    if (!isListType(getNullableType(field.type)) || SIZED_BY_PARENT.test(parent)) return 1;
    const assumed = holdsObjects(getNamedType(field.type)) ? ASSUMED_LENGTH : 1;
    return FIXED_LENGTHS[`${parent}.${field.name}`] ?? assumed;
  }
  const { first, ids, input } = getArgumentValues(field, selection, variables);
  if (takes('first')) return Number(first ?? DEFAULT_PAGE_SIZE);
  return bulkInput.safeParse(input ?? { ids }).data?.ids.length ?? 1;
}

/** How many fields the answer could have: each connection multiplies by its page size. */
export function costOf({ schema, document, operationName, variableValues }: ExecutionArgs): number {
  const operation = getOperationAST(document, operationName);
  if (!operation) return 0;
  const { coerced } = getVariableValues(
    schema,
    operation.variableDefinitions ?? [],
    variableValues ?? {},
  );
  // Execution reports variables that do not fit.
  if (!coerced) return 0;
  const fragments = new Map(
    document.definitions.flatMap((node) =>
      node.kind === Kind.FRAGMENT_DEFINITION ? [[node.name.value, node]] : [],
    ),
  );
  const known = new Map<SelectionSetNode, number>();

  const visit = (set: SelectionSetNode, type: GraphQLNamedType | null | undefined): number => {
    let cost = known.get(set);
    if (cost !== undefined) return cost;
    cost = 0;
    for (const selection of set.selections) {
      if (selection.kind === Kind.FIELD) {
        const field =
          isObjectType(type) || isInterfaceType(type)
            ? type.getFields()[selection.name.value]
            : undefined;
        cost += 1;
        if (!type || !field || !selection.selectionSet) continue;
        const rows = rowsOf(type.name, field, selection, coerced);
        cost += Math.max(1, rows) * visit(selection.selectionSet, getNamedType(field.type));
      } else {
        const fragment =
          selection.kind === Kind.FRAGMENT_SPREAD ? fragments.get(selection.name.value) : selection;
        const condition = fragment?.typeCondition?.name.value;
        if (fragment)
          cost += visit(fragment.selectionSet, condition ? schema.getType(condition) : type);
      }
    }
    known.set(set, cost);
    return cost;
  };
  return visit(operation.selectionSet, schema.getRootType(operation.operation));
}
