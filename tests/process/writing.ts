import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { expect } from 'vitest';
import { dataOf } from '../contract/support/replies';
import { SETUP_LINK } from '../harness/built-server';
import type { Child } from '../harness/child-process';
import { Client, DEMO_PASSWORD } from '../harness/client';

export const PATIENTLY = { timeout: 120_000, interval: 100 };

/** The same login at a server that has started again on another port. */
export function movedTo(url: string, client: Client) {
  const moved = new Client(url);
  for (const [name, value] of client.cookies) moved.cookies.set(name, value);
  return moved;
}

/** Three callers who add tags, and one who uploads files, as fast as they are answered. */
export function startWriting(client: Client, companyUuid: string) {
  const acknowledged = { companyUuid, tags: [] as string[], files: new Map<string, string>() };
  const refusals = new Set<string>();
  let isWriting = true;
  async function write(isFile: boolean) {
    const text = randomUUID();
    const owner = { resource: 'company', resource_uuid: companyUuid };
    const reply = await (
      isFile
        ? client.upload('/v1/media', text, owner, 'note.txt')
        : client.post('/v1/tags', { name: text, company_uuid: companyUuid })
    ).catch(() => undefined);
    if (reply?.status !== 201) {
      refusals.add(reply ? `${reply.status} ${reply.body?.code}` : 'no answer');
      await setTimeout(50);
    } else if (isFile) acknowledged.files.set(reply.body.data.uuid, text);
    else acknowledged.tags.push(reply.body.data.uuid);
  }
  const writers = [true, false, false, false].map(async (isFile) => {
    while (isWriting) await write(isFile);
  });
  return {
    acknowledged,
    refusals,
    /** Waits until a file and so many tags more have been acknowledged. */
    async progress(tags: number) {
      const [tagsBefore, filesBefore] = [acknowledged.tags.length, acknowledged.files.size];
      const hasMoved = () =>
        acknowledged.tags.length >= tagsBefore + tags && acknowledged.files.size > filesBefore;
      await expect.poll(hasMoved, { ...PATIENTLY, interval: 5 }).toBe(true);
    },
    async stop() {
      isWriting = false;
      await Promise.all(writers);
    },
  };
}

type Acknowledged = ReturnType<typeof startWriting>['acknowledged'];

export async function expectKept(client: Client, { companyUuid, tags, files }: Acknowledged) {
  for (let from = 0; from < tags.length; from += 500) {
    const wanted = tags.slice(from, from + 500);
    const found = await client.read(
      `/v1/tags?company_uuid=${companyUuid}&limit=500&uuids=${wanted.join(',')}`,
    );
    expect(found.map(({ uuid }) => uuid).sort()).toEqual(wanted.sort());
  }
  for (const [uuid, text] of files)
    expect((await client.get(`/v1/media/${uuid}/download`)).text).toBe(text);
}

/** Claims a new installation, which is much quicker than seeding the demo. */
export async function firstAdminOf(server: Child) {
  const { origin, searchParams } = new URL(await server.printed(SETUP_LINK));
  const email = 'first@operator.example';
  const visitor = new Client(origin);
  await visitor.get('/sanctum/csrf-cookie');
  const { company_uuid: companyUuid } = await dataOf(
    visitor.post('/v1/setup', {
      ...{ first_name: 'First', last_name: 'Admin', company_name: 'Operator' },
      ...{ email, password: DEMO_PASSWORD, token: searchParams.get('token') },
    }),
  );
  return { admin: await Client.signedIn(origin, email), companyUuid };
}
