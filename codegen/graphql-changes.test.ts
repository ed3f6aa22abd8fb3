import { describe, expect, it } from 'vitest';
import { breakingGraphqlChanges } from './graphql-changes';

const SCHEMA = `
  type Query { risks(first: Int, filter: Filter): [Risk!]! }
  input Filter { search: String }
  type Risk { name: String! status: Status }
  enum Status { OPEN FIXED }
`;

const changesAfter = (from: string, to: string) =>
  breakingGraphqlChanges(SCHEMA, SCHEMA.replace(from, to));

describe('breaking changes to a GraphQL schema', () => {
  it.each([
    ['a removed field', 'name: String!', '', /name.*removed/],
    ['a field made nullable', 'name: String!', 'name: String', /Risk.name.*changed type/],
    ['a removed argument', 'first: Int,', '', /first.*removed/],
    ['an argument made required', 'first: Int', 'first: Int!', /first.*Int!/],
    ['a new required input', 'search: String', 'search: String team: ID!', /team.*added/],
    ['a removed enum value', 'OPEN FIXED', 'OPEN', /FIXED.*removed/],
  ])('reports %s', async (_name, from, to, sentence) => {
    expect(await changesAfter(from, to)).toEqual([expect.stringMatching(sentence)]);
  });

  it.each([
    ['a new field', 'name: String!', 'name: String! age: Int!'],
    ['a new optional argument', 'first: Int', 'first: Int, after: String'],
    ['a new enum value', 'OPEN', 'OPEN IGNORED'],
    ['a deprecation', 'name: String!', 'name: String! @deprecated(reason: "Use title.")'],
  ])('passes %s', async (_name, from, to) => {
    expect(await changesAfter(from, to)).toEqual([]);
  });
});
