import { EnvelopArmorPlugin } from '@escape.tech/graphql-armor';
import {
  getArgumentValues,
  getNamedType,
  getOperationAST,
  getVariableValues,
  GraphQLError,
  isInterfaceType,
  isObjectType,
  Kind,
  type ExecutionArgs,
  type GraphQLNamedType,
  type SelectionSetNode,
} from 'graphql';
import type { Plugin } from 'graphql-yoga';
import { DEFAULT_PAGE_SIZE } from './connection';

const MAX_DEPTH = 12;
const MAX_ALIASES = 30;
const MAX_TOKENS = 5000;
const MAX_COST = 150_000;

/** Lists that take no page size, but whose members each hold a connection. */
const FIXED_LENGTHS: Record<string, number> = { 'RiskBoard.columns': 5, 'AttackVector.steps': 8 };

function refusal(code: string, message: string): GraphQLError {
  return new GraphQLError(message, { extensions: { code, http: { status: 400 } } });
}

/** How many fields the answer could have: each connection multiplies by its page size. */
function costOf({ schema, document, operationName, variableValues }: ExecutionArgs): number {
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
        if (!field || !selection.selectionSet) continue;
        const isConnection = field.args.some(({ name }) => name === 'first');
        const rows = isConnection
          ? Number(getArgumentValues(field, selection, coerced).first ?? DEFAULT_PAGE_SIZE)
          : (FIXED_LENGTHS[`${type?.name}.${field.name}`] ?? 1);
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

/** GraphQL Armor's own cost does not see page sizes that are passed as variables. */
const costLimit: Plugin = {
  onExecute({ args, setResultAndStopExecution }) {
    const cost = costOf(args);
    if (cost <= MAX_COST) return;
    const message = `This query could return ${cost} fields, and the limit is ${MAX_COST}. Ask for smaller pages.`;
    setResultAndStopExecution({ errors: [refusal('QUERY_TOO_COSTLY', message)] });
  },
};

function refuseAs(code: string): {
  onReject: ((context: unknown, error: GraphQLError) => never)[];
} {
  const refuse = (_context: unknown, error: GraphQLError): never => {
    throw refusal(code, error.message.replace('Syntax Error: ', ''));
  };
  return { onReject: [refuse] };
}

/** Each of these refuses a query before any upstream call. */
export function queryLimits(): [ReturnType<typeof EnvelopArmorPlugin>, Plugin] {
  const armor = EnvelopArmorPlugin({
    maxDepth: { n: MAX_DEPTH, flattenFragments: true, ...refuseAs('QUERY_TOO_DEEP') },
    maxAliases: { n: MAX_ALIASES, ...refuseAs('TOO_MANY_ALIASES') },
    maxTokens: { n: MAX_TOKENS, ...refuseAs('QUERY_TOO_LONG') },
    costLimit: { enabled: false },
    blockFieldSuggestion: { enabled: false },
  });
  return [armor, costLimit];
}
