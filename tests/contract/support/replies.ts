import { strFromU8, unzipSync } from 'fflate';
import { expect } from 'vitest';
import type { Client } from '../../harness/client';

type Request = ReturnType<Client['send']>;

/** The `data` of a request that must succeed. */
export async function dataOf(request: Request) {
  const reply = await request;
  expect(reply.status, reply.text).toBeLessThan(300);
  return reply.body?.data;
}

/** `404 NOT_FOUND`, or only the status of a success. */
export async function outcomeOf(request: Request) {
  const { status, body } = await request;
  return [status, body?.code].filter(Boolean).join(' ');
}

export async function totalOf(client: Client, path: string) {
  const reply = await client.get(path);
  expect(reply.status, reply.text).toBe(200);
  return reply.body.meta.total;
}

/** The `data` of a GraphQL request that must have no errors. */
export async function graphOf(client: Client, query: string, variables = {}) {
  const { data, errors } = await client.graphql(query, variables);
  expect(errors).toBeUndefined();
  return data;
}

/** The files of a ZIP archive, by name. */
export function textsInZip(bytes: Uint8Array) {
  const files = Object.entries(unzipSync(bytes));
  return Object.fromEntries(files.map(([name, content]) => [name, strFromU8(content)]));
}

export function uuidsIn(rows: { uuid: string }[]) {
  return rows.map(({ uuid }) => uuid);
}

export function namesIn(rows: { name: string }[]) {
  return rows.map(({ name }) => name);
}
