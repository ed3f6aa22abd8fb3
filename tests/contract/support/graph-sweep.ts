import {
  buildClientSchema,
  getIntrospectionQuery,
  getNamedType,
  isLeafType,
  isNonNullType,
  isObjectType,
} from 'graphql';
import { expect } from 'vitest';
import { globalId } from '../../../gateway/ids';
import type { Client } from '../../harness/client';
import { graphOf } from './replies';

const MAX_DEPTH = 6;

/** A field with all that is beneath it, passing through at most `nodes` Node types. */
function selectionOf(field, nodes: number, depth = 0): string {
  if (field.name === 'edges' || field.args.some(({ type }) => isNonNullType(type))) return '';
  const type = getNamedType(field.type);
  if (isLeafType(type)) return field.name;
  if (!isObjectType(type) || depth === MAX_DEPTH) return '';
  const isRoot = type.getInterfaces().length > 0 || ['Viewer', 'Workspace'].includes(type.name);
  if (isRoot && nodes === 0) return '';
  const inner = Object.values(type.getFields())
    .map((child) => selectionOf(child, nodes - Number(isRoot), depth + 1))
    .filter(Boolean);
  // Their own fields are swept apart: all at once they would pass the gateway's limits.
  const own = ['Company', 'Workspace'].includes(type.name) ? ['__typename'] : inner;
  const page = depth > 0 && field.args.some(({ name }) => name === 'first') ? '(first: 10)' : '';
  return `${field.name}${page} { __typename ${own.join(' ')} }`;
}

/** Asks for every root field, and for every field of each named node. Gives the replies by field. */
export async function sweepGraph(client: Client, nodes: [type: string, uuid: string][]) {
  const schema = buildClientSchema(await graphOf(client, getIntrospectionQuery()));
  const selectionsOf = (type) =>
    Object.values(type.getFields())
      .map((field) => selectionOf(field, 1))
      .filter(Boolean);
  const queries = [
    ...selectionsOf(schema.getQueryType()),
    ...selectionsOf(schema.getType('Workspace')).map((field) => `workspace { ${field} }`),
    ...nodes.flatMap(([type, uuid]) => {
      const selections = selectionsOf(schema.getType(type));
      const nested = selections.filter((field) => field.includes('{'));
      const plain = selections.filter((field) => !nested.includes(field)).join(' ');
      return [plain, ...nested].map(
        (field) => `node(id: "${globalId(type, uuid)}") { ... on ${type} { ${field} } }`,
      );
    }),
  ];
  const replies: [label: string, text: string][] = [];
  for (const query of queries) {
    const reply = await client.graphql(`{ ${query} }`);
    const label = query.slice(0, 140);
    // A query that was refused whole, or that broke, would prove nothing.
    expect.soft(reply.status, `${label}: ${JSON.stringify(reply.errors)}`).toBe(200);
    expect
      .soft(JSON.stringify(reply.errors ?? []), label)
      .not.toMatch(/INTERNAL|GRAPHQL_|QUERY_TOO/);
    replies.push([label, JSON.stringify(reply)]);
  }
  return replies;
}
