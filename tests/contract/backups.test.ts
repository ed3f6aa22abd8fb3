import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { beforeAll, describe, expect, inject, it, onTestFinished } from 'vitest';
import { LEFT_OUT } from '../../api/backup/backup';
import { keyStanding } from '../../api/backup/keys';
import { RestoredFiles } from '../../api/backup/media';
import { withSite } from '../../api/backup/site';
import { SYSTEM } from '../../api/platform/access/actor';
import { MIGRATIONS } from '../../api/platform/database/migrate';
import { queueMail } from '../../api/platform/mail/queue';
import { secretsUnder } from '../../api/platform/secrets';
import { readSettings } from '../../api/platform/settings/settings';
import { diskStorage } from '../../api/platform/storage/disk';
import { scratchFiles } from '../fixtures/scratch-files';
import { Client } from '../harness/client';
import { createDatabase, ONE_ENGINE, POSTGRES_URL, type Engine } from '../harness/databases';
import { startTestServer } from '../harness/server';
import { startMailbox } from '../lab/mailbox';
import { rowsOf } from './support/accounts';
import {
  archiveOf,
  backUpTo,
  edited,
  entriesIn,
  filesIn,
  query,
  resealed,
  restoreFrom,
  stateOf,
  type Entries,
} from './support/backups';
import { installBefore } from './support/earlier-install';
import { dataOf, outcomeOf, totalOf } from './support/replies';
import { nucleiFile } from './support/scan-files';

const [ENGINE] = ONE_ENGINE;
const save = scratchFiles();

async function empty(engine: Engine = ENGINE, original?) {
  const database = await createDatabase(engine, original);
  onTestFinished(database.drop);
  return database.variables;
}

const demoCopy = (engine: Engine = ENGINE) => empty(engine, inject('demoDatabases')[engine]);

async function backupOf(variables) {
  const file = save('');
  await backUpTo(file, variables);
  return file;
}

async function serve(variables, options = {}) {
  const server = await startTestServer(variables, options);
  onTestFinished(() => server.stop());
  return server;
}

/** Values that a careless format would change. The last row is too long to be fetched with others. */
const AWKWARD = String.raw`
  insert into mails (uuid, recipient, subject, body, html, attachment, status, created_at) values
    (gen_random_uuid(), 'a@odd.example', '', E'a\n\r\tb \\N "c" ''d'' \u2028 😀', null, '\x00ff0a', 'held', '2024-02-29 23:59:59.999999+05:30'),
    (gen_random_uuid(), 'b@odd.example', 'null', repeat('long ', 700000), '', '', 'held', '0099-01-01');
  insert into audit_log (action, subject_uuids, changes) values
    ('odd', '{}', 'null'), ('odd', '{NULL}', '{"n": 12345678901234567890.000000000000000000010}')`;

describe.skipIf(!POSTGRES_URL)('a backup (postgres)', () => {
  it('carries everything from the embedded database to PostgreSQL, and back over other data', async () => {
    const [embedded, postgres] = [await demoCopy('pglite'), await empty('postgres')];
    await query(embedded, AWKWARD);
    const original = await stateOf(embedded);
    expect(original.files.length).toBeGreaterThan(20);
    const name = new URL(postgres.DATABASE_URL).pathname.slice(1);
    await query(postgres, `alter database ${name} set datestyle = 'SQL, DMY'`);

    expect(await restoreFrom(await backupOf(embedded), postgres)).toMatchObject({ key: 'none' });
    const returning = await backupOf(postgres);
    await query(postgres, `alter database ${name} reset all`);
    expect(await stateOf(postgres)).toEqual(original);

    // The other demo has other ids, so none of its rows or files may be left.
    await restoreFrom(await backupOf(await demoCopy('postgres')), postgres, true);
    expect(filesIn(postgres).filter((file) => original.files.includes(file))).toEqual([]);
    await query(embedded, `delete from mails; select nextval('access_changes')`);
    await restoreFrom(returning, embedded, true);
    expect(await stateOf(embedded)).toEqual(original);
  });

  it('is of one moment, while others write', async () => {
    const source = await demoCopy('postgres');
    let [written, isWriting] = [0, true];
    const writing = withSite(readSettings(source), async ({ database: { pool } }) => {
      const both = `with tag as (insert into tags (name, category) select $1, category from tags limit 1)
        insert into audit_log (action, subject_uuids, changes) values ($1, '{}', '{}')`;
      while (isWriting) await pool.query(both, [`Racing ${written++}`]);
    });
    await expect.poll(() => written, { timeout: 60_000 }).toBeGreaterThan(1);
    const file = await backupOf(source).finally(() => (isWriting = false));
    await writing;

    // A tag and its audit entry commit together, and their tables are read far apart.
    const entries = await entriesIn(file);
    const countIn = (table: string) =>
      entries
        .filter(([name]) => name.startsWith(`tables/${table}/`))
        .flatMap(([, bytes]) => bytes.toString().split('\n'))
        .filter((line) => line.includes('Racing ')).length;
    expect(countIn('tags')).toBe(countIn('audit_log'));
    expect(countIn('tags')).toBeGreaterThan(0);
    expect(countIn('tags')).toBeLessThan(written);
  });

  it('keeps the work that was queued or under way, however old it is', async () => {
    const source = await demoCopy('postgres');
    const api = await serve(source, { role: 'api' });
    const findings = [{ name: 'Flaw', host: 'queued.example' }];
    const uploader = await Client.signedIn(api.url, 'admin@globex.example');
    const { uuid } = await dataOf(uploader.upload('/v1/imports', nucleiFile(findings)));
    await api.services.transact(SYSTEM, (scope) =>
      queueMail(scope, { to: 'waiting@test.example', subject: 'Under way', text: 'Text' }),
    );
    await rowsOf(
      api,
      `update pgboss.job set keep_until = now() - interval '1 day',
        state = case name when 'mail-send' then 'active' else state end`,
    );
    const file = await backupOf(source);
    await expect(restoreFrom(file, source, true)).rejects.toThrow(
      'Another Parapet process is using the database at DATABASE_URL',
    );

    const target = await empty('postgres');
    await restoreFrom(file, target);
    expect(await query(target, 'select from pgboss.job where keep_until < now()')).toEqual([]);
    const mailbox = await startMailbox();
    onTestFinished(mailbox.stop);
    const server = await serve({ ...target, SMTP_URL: mailbox.url });
    const admin = await Client.signedIn(server.url, 'admin@globex.example');
    await mailbox.take('waiting@test.example', 'Under way');
    await expect
      .poll(() => admin.read(`/v1/imports/${uuid}`), { timeout: 60_000 })
      .toMatchObject({ status: 'complete', created: 1 });
    expect(await totalOf(admin, '/v1/risks?search=queued.example')).toBe(1);
  });
});

describe('a backup of the demo', () => {
  let sound: Buffer;
  let entries: Entries;
  beforeAll(async () => {
    const source = await createDatabase(ENGINE, inject('demoDatabases')[ENGINE]);
    const file = await backupOf(source.variables).finally(source.drop);
    [sound, entries] = [readFileSync(file), await entriesIn(file)];
  });

  const flipped = (at: number) => sound.map((byte, index) => (index === at ? byte ^ 1 : byte));
  const without = (start: string) => archiveOf(entries.filter(([name]) => !name.startsWith(start)));
  const withManifest = (change: (manifest) => object) =>
    archiveOf(
      resealed(
        edited(entries, 'manifest', (text) =>
          JSON.stringify({ ...JSON.parse(text), ...change(JSON.parse(text)) }),
        ),
      ),
    );
  const note: Entries[number] = ['notes.txt', Buffer.from('Hello')];

  it.each([
    ['empty', () => '', 'not a Parapet backup: it is empty'],
    ['text', () => 'name,severity\n', 'does not start as a gzip file'],
    ["pg_dump's", () => 'PGDMP\x01\x0e', 'it is from pg_dump'],
    ['uncompressed', () => gunzipSync(sound), 'compress it with gzip again'],
    ['compressed text', () => gzipSync('Hello\n'.repeat(500)), 'it holds no tar archive'],
    ['another archive', () => archiveOf([note]), 'does not start with manifest.json'],
    ['cut in half', () => sound.subarray(0, sound.length / 2), 'damaged: it is cut off'],
    ['one byte short', () => sound.subarray(0, -1), 'damaged: it is cut off'],
    ['one bit wrong', () => flipped(sound.length >> 1), 'is damaged'],
    ["wrong in gzip's own checksum", () => flipped(sound.length - 6), 'compressed data is corrupt'],
    ['without its end', () => without('summary'), 'does not end with its summary.json'],
    ['without a table', () => without('tables/tags/'), 'it has 0 rows of "tags"'],
    ['without its files', () => without('media/'), 'it has 0 files'],
    [
      'edited',
      () => archiveOf(edited(entries, 'tables/companies/', (text) => text.replace('Acme', 'Acne'))),
      'do not match its checksum',
    ],
    [
      'naming a file outside the storage',
      () => archiveOf(resealed(entries.toSpliced(1, 0, ['media/../secret.key', note[1]]))),
      'an entry that does not belong',
    ],
    [
      'in a later format',
      () => withManifest(() => ({ format_version: 2, release: '9.0.0', tables: 0 })),
      'from a newer release of Parapet (9.0.0): its format is version 2',
    ],
    [
      'from a later release',
      () => withManifest(({ migrations }) => ({ migrations: [...migrations, '9999-later'] })),
      'it has had the migration 9999-later. Restore it with that release',
    ],
  ])('is refused when it is %s, before the target is opened', async (_how, make, cause) => {
    const target = await empty('pglite');
    await expect(restoreFrom(save(await make()), target)).rejects.toThrow(cause);
    expect(readdirSync(target.DATA_DIR)).toEqual([]);
  });

  it('leaves data as it was when it may not replace it, or fails at the last step', async () => {
    const target = await demoCopy();
    // So that the failing restore has files to add.
    rmSync(join(target.DATA_DIR, 'media', filesIn(target)[0].split(' ')[0]));
    await query(target, AWKWARD);
    const before = await stateOf(target);
    await expect(restoreFrom(save(sound), target)).rejects.toThrow('add --replace');
    const orphaned = edited(entries, 'tables/takedowns/', (text) =>
      text.replace(/^\["\w{8}/gm, '["00000000'),
    );
    await expect(
      restoreFrom(save(await archiveOf(resealed(orphaned))), target, true),
    ).rejects.toThrow(/violates foreign key constraint .* Nothing was changed\.$/);
    expect(await stateOf(target)).toEqual(before);
  });

  it("is never restored over another program's tables", async () => {
    const target = await empty();
    await query(target, 'create table invoices (number integer)');
    await expect(restoreFrom(save(sound), target, true)).rejects.toThrow('such as invoices');
  });

  it('names the files that storage has lost, and replaces nothing but a backup', async () => {
    const source = await demoCopy();
    const [key] = filesIn(source)[0].split(' ');
    rmSync(join(source.DATA_DIR, 'media', key));
    const earlier = save(sound);
    expect(await backUpTo(earlier, source)).toMatchObject({
      path: `${earlier}.incomplete`,
      totals: { missing_files: 1 },
      lostFiles: [key],
    });
    expect(readFileSync(earlier).equals(sound)).toBe(true);
    const letter = save('Dear reader');
    await expect(backUpTo(letter, source)).rejects.toThrow('is not a backup to replace');
    expect(readFileSync(letter, 'utf8')).toBe('Dear reader');
    expect(readdirSync(dirname(letter)).filter((name) => name.endsWith('.partial'))).toEqual([]);
  });

  it('refuses a cursor of the change feed from after it, however far the feed then goes', async () => {
    const site = await demoCopy();
    async function commentAndFollow(times: number, cursors: string[] = []) {
      const server = await startTestServer(site);
      try {
        const admin = await Client.signedIn(server.url, 'admin@acme.example');
        const [{ uuid }] = await admin.read('/v1/risks?status=open');
        for (let made = 0; made < times; made += 1)
          await dataOf(admin.post(`/v1/risks/${uuid}/comments`, { comment: 'Noted' }));
        const follow = (after: string) => admin.get(`/v1/change-feed?after=${after}`);
        return {
          cursor: (await follow('now')).body.meta.next_cursor,
          outcomes: await Promise.all(cursors.map((after) => outcomeOf(follow(after)))),
        };
      } finally {
        await server.stop();
      }
    }
    const older = await commentAndFollow(1);
    const file = await backupOf(site);
    const newer = await commentAndFollow(1);
    await restoreFrom(file, site, true);
    const restored = await commentAndFollow(5);
    const { outcomes } = await commentAndFollow(0, [older.cursor, newer.cursor, restored.cursor]);
    expect(outcomes).toEqual(['200', '410 CURSOR_EXPIRED', '200']);
  });

  it('leaves out every table whose values belong to one server', async () => {
    const tables = await query(
      await demoCopy(),
      `select distinct table_name::text from information_schema.columns where table_schema = 'public'
        and udt_name in ('xid', 'xid8', 'pg_snapshot', 'pg_lsn', 'oid', 'tid')
        and table_name in (select tablename from pg_tables)`,
    );
    expect(tables.map(({ table_name }) => table_name)).toEqual(LEFT_OUT);
  });
});

it('tells which keys a backup from before or during a rotation needs', () => {
  const [before, after] = [secretsUnder('earlier'), secretsUnder('later')];
  const both = secretsUnder('later', ['earlier']);
  const standings = (noted: string[], signer?) =>
    [before, both, after, undefined]
      .map((here) => keyStanding(noted, signer?.sign('backup') ?? null, here))
      .join(' ');
  expect(standings([], before)).toBe('same old other none');
  expect(standings(both.fingerprints, both)).toBe('incomplete old incomplete none');
  // The backup was run beside a secret.key that the servers no longer used.
  expect(standings(after.fingerprints, before)).toBe('other same same none');
  expect(standings([])).toBe('unknown unknown unknown unknown');
});

it("counts another installation's files in the storage, and never takes them back", async () => {
  const storage = diskStorage((await empty('pglite')).DATA_DIR);
  const bytes = Buffer.from('Text');
  await storage.put('one/theirs.original', bytes);
  const files = new RestoredFiles(storage);
  for (const name of ['theirs', 'new']) await files.put(`one/${name}.original`, bytes);
  expect(files.shared).toBe(1);
  await files.rollBack();
  expect(await storage.list('one')).toMatchObject([{ key: 'one/theirs.original' }]);
});

describe('another release', () => {
  it('has its older backup restored at its own level, and then migrated', async () => {
    const [old, target] = [await empty(), await empty()];
    await installBefore(
      '0023-change-feed',
      `insert into companies (name, licence_tier, due_days) values ('Old', 'pro', '{}');
      create table operators_notes (note text)`,
      old,
    );
    const restored = await restoreFrom(await backupOf(old), target);
    expect(restored).toMatchObject({
      migrated: Object.keys(MIGRATIONS).length - 22,
      skippedTables: ['operators_notes'],
    });
    // That migration puts the companies that it finds into the change feed.
    const fed = `select distinct name from pending_changes join companies using (uuid)`;
    expect(await query(target, fed)).toEqual([{ name: 'Old' }]);
  });

  it('has its newer database refused, to serve and to back up', async () => {
    const newer = await demoCopy();
    await query(newer, `insert into kysely_migration values ('9999-later', '9999-01-01')`);
    const refusal = 'from a newer release of Parapet: it has had the migration 9999-later';
    await expect(startTestServer(newer)).rejects.toThrow(refusal);
    await expect(backupOf(newer)).rejects.toThrow(refusal);
  });
});
