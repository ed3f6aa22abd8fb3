import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { readingsAt, STORED_BACKUPS, STORED_KEY } from '../fixtures/stored-backups';
import { Client } from '../harness/client';
import { createDatabase, ONE_ENGINE } from '../harness/databases';
import { startTestServer } from '../harness/server';
import { restoreFrom } from './support/backups';
import { dataOf } from './support/replies';

const RELEASES = readdirSync(STORED_BACKUPS).flatMap((name) => /.*(?=\.tar\.gz$)/.exec(name) ?? []);

it.each(RELEASES)('restores the stored backup of %s, and serves it', async (release) => {
  const database = await createDatabase(ONE_ENGINE[0]);
  onTestFinished(database.drop);
  const variables = { ...database.variables, SECRET_KEY: STORED_KEY };
  const restored = await restoreFrom(join(STORED_BACKUPS, `${release}.tar.gz`), variables);
  expect(restored).toMatchObject({ key: 'same', skippedTables: [] });
  const server = await startTestServer(variables);
  onTestFinished(() => server.stop());

  const expected = JSON.parse(readFileSync(join(STORED_BACKUPS, `${release}.json`), 'utf8'));
  for (const [name, lines] of Object.entries(expected)) expect(lines, name).not.toEqual([]);
  expect(await readingsAt(server.url)).toMatchObject(expected);

  // Triggers and sequences work: a change gets the next place in the feed.
  const admin = await Client.signedIn(server.url, 'admin@acme.example');
  const { next_cursor: cursor } = (await admin.get('/v1/change-feed?after=now')).body.meta;
  const [{ uuid }] = await admin.read('/v1/risks?status=open');
  await dataOf(admin.post(`/v1/risks/${uuid}/comments`, { comment: 'After the restore' }));
  expect(await admin.read(`/v1/change-feed?after=${cursor}`)).toContainEqual(
    expect.objectContaining({ type: 'comment', action: 'created' }),
  );
});
