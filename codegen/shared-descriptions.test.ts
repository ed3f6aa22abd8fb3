import { buildSchema, printSchema } from 'graphql';
import { describe, expect, it } from 'vitest';
import { undescribed } from './missing-descriptions';
import { addSharedDescriptions } from './shared-descriptions';

const schema = buildSchema(`
  interface Node { id: ID! }
  type Query {
    tags(filter: TagFilter, sort: TagSort, first: Int, after: String, near: Int): TagConnection
    latest("At most 5." first: Int): [Tag!]
  }
  type Mutation {
    tagCreate(input: TagInput!): TagPayload!
    tagCopy(input: TagInput!): TagPayload!
  }
  type Tag implements Node { id: ID!, uuid: ID!, key: String, "When it was coined." createdAt: Int }
  type Draft { id: ID!, totalCount: Int }
  type TagConnection { edges: [TagEdge!]!, nodes: [Tag!]!, totalCount: Int! }
  type TagEdge { cursor: String!, node: Tag! }
  input TagFilter { search: String }
  input TagSort { key: TagSortKey!, direction: String }
  enum TagSortKey { NAME, COLOUR }
  input TagInput { id: ID }
  type TagPayload { tag: Tag, tags: [Tag!]!, count: Int, userErrors: [String!]! }
`);
addSharedDescriptions(schema);

const fieldOf = (type, name) => schema.getType(type).getFields()[name];

describe('shared descriptions', () => {
  it('leaves to the feature whatever has no one meaning', () => {
    expect(undescribed(printSchema(schema))).toEqual([
      ...['Node', 'Query', 'Query.tags', 'Query.tags(near:)', 'Query.latest'],
      ...['Mutation', 'Mutation.tagCreate', 'Mutation.tagCopy'],
      ...['Tag', 'Tag.key', 'Draft', 'Draft.totalCount', 'TagConnection', 'TagEdge'],
      ...['TagFilter.search', 'TagSortKey.COLOUR', 'TagInput.id', 'TagPayload.count'],
    ]);
  });

  it('keeps the text that the SDL has', () => {
    expect(fieldOf('Tag', 'createdAt').description).toBe('When it was coined.');
    expect(fieldOf('Query', 'latest').args[0].description).toBe('At most 5.');
  });

  it('promises `node` only for the id of a Node', () => {
    expect(fieldOf('Tag', 'id').description).toContain('`node` fetches');
    expect(fieldOf('Draft', 'id').description).toContain('`node` does not take it');
  });

  it('names the mutations of an input and a payload, and what a refusal gives', () => {
    expect(schema.getType('TagInput').description).toBe('The input of `tagCreate` and `tagCopy`.');
    expect(schema.getType('TagPayload').description).toContain('`tagCreate` and `tagCopy`');
    expect(fieldOf('TagPayload', 'tag').description).toContain('Null when');
    expect(fieldOf('TagPayload', 'tags').description).toContain('Empty when');
  });
});
