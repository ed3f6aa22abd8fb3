import {
  getNamedType,
  isEnumType,
  isInputObjectType,
  isInterfaceType,
  isListType,
  isNonNullType,
  isObjectType,
  type GraphQLField,
  type GraphQLInterfaceType,
  type GraphQLNamedType,
  type GraphQLObjectType,
  type GraphQLSchema,
} from 'graphql';

type Texts = Partial<Record<string, string>>;
type OutputType = GraphQLObjectType | GraphQLInterfaceType;
type Field = GraphQLField<unknown, unknown>;

const FIELDS: Texts = {
  uuid: 'Names it in the /v1 REST API.',
  company: 'The company that it belongs to.',
  createdAt: 'When it was first stored.',
  updatedAt: 'When it last changed.',
  firstSeenAt: 'When it was first observed.',
  lastSeenAt: 'When it was last observed.',
};

/** By the ending of the type's name. */
const FIELDS_OF: Record<string, Texts> = {
  Connection: {
    edges: 'The rows of this page, each with its cursor.',
    nodes: 'The rows of this page, without their cursors.',
    pageInfo: 'Whether there is more, and the cursor to go on from.',
    totalCount: 'How many match, on all pages together.',
  },
  Edge: {
    cursor: 'Pass it as `after`, with the same filter and sort, for the rows that follow.',
    node: 'The row itself.',
  },
  Payload: {
    userErrors: 'Why the mutation was refused. Empty when it succeeded.',
    deletedId: 'The `id` of what is gone. Null when the mutation was refused.',
    deletedIds: 'The `id` of each that is gone. Empty when the mutation was refused.',
  },
  Sort: {
    key: 'What to order by. Ties keep the same order from page to page.',
    direction: 'Unless given: descending for times, counts and scores, and otherwise ascending.',
  },
  SortKey: {
    NAME: 'A to Z, unless told.',
    CREATED_AT: 'The newest first, unless told.',
    UPDATED_AT: 'The latest change first, unless told.',
  },
};

const ARGUMENTS: Texts = {
  first: 'The size of the page: 20 unless given, at most 1,000.',
  after: "An earlier page's `endCursor`, from the same filter and sort.",
  page: 'A page number from 1, in place of `after`. Rows can shift between numbered pages.',
  filter: 'Narrows the list.',
  sort: "In place of the list's default order.",
  input: 'What to act on, and how. A fault in it comes back in `userErrors`.',
  uuid: 'Its `uuid`, as in the /v1 REST API. `node` takes an `id` instead.',
};

function textsOf({ name }: GraphQLNamedType): Texts {
  return Object.entries(FIELDS_OF).find(([ending]) => name.endsWith(ending))?.[1] ?? {};
}

function fieldText(type: OutputType, field: Field): string | undefined {
  if (field.name === 'id') {
    return type.getInterfaces().some(({ name }) => name === 'Node')
      ? 'Opaque, and unique across all types. `node` fetches the object by it.'
      : 'Opaque, and unique across all types. `node` does not take it.';
  }
  const own = textsOf(type)[field.name];
  if (!type.name.endsWith('Payload')) return own ?? FIELDS[field.name];
  if (own || !isObjectType(getNamedType(field.type))) return own;
  return isNonNullType(field.type) && isListType(field.type.ofType)
    ? 'As they are now. Empty when the mutation was refused.'
    : 'As it is now. Null when the mutation was refused.';
}

function typeText({ name }: GraphQLNamedType, mutations: Field[]): string | undefined {
  const listed = (fields: Field[]): string =>
    new Intl.ListFormat('en-GB').format(fields.map((field) => `\`${field.name}\``));
  const giving = mutations.filter(({ type }) => getNamedType(type).name === name);
  const taking = mutations.filter(({ args }) =>
    args.some(({ type }) => getNamedType(type).name === name),
  );
  if (giving.length > 0) return `The outcome of ${listed(giving)}.`;
  if (taking.length > 0) return `The input of ${listed(taking)}.`;
  if (name.endsWith('Filter')) return 'A row must meet every field that is given.';
  if (name.endsWith('Sort')) return 'An order for a list, by one key.';
  if (name.endsWith('SortKey')) return `What a \`${name.replace(/Key$/, '')}\` can order by.`;
  return undefined;
}

/** Describes the members that mean the same in every feature. Text written in the SDL wins. */
export function addSharedDescriptions(schema: GraphQLSchema): void {
  const mutations = Object.values(schema.getMutationType()?.getFields() ?? {});
  for (const type of Object.values(schema.getTypeMap())) {
    if (!type.astNode) continue;
    type.description ??= typeText(type, mutations);
    if (isEnumType(type) || isInputObjectType(type)) {
      const members = isEnumType(type) ? type.getValues() : Object.values(type.getFields());
      for (const member of members) member.description ??= textsOf(type)[member.name];
    } else if (isObjectType(type) || isInterfaceType(type)) {
      for (const field of Object.values(type.getFields())) {
        field.description ??= fieldText(type, field);
        for (const argument of field.args) argument.description ??= ARGUMENTS[argument.name];
      }
    }
  }
}
