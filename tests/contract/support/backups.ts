import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { extract, pack } from 'tar-stream';
import { backUp } from '../../../api/backup/backup';
import { restore } from '../../../api/backup/restore';
import { withSite } from '../../../api/backup/site';
import { readSettings } from '../../../api/platform/settings/settings';
import product from '../../../package.json';
import type { TestDatabase } from '../../harness/databases';

type Variables = TestDatabase['variables'] & { SECRET_KEY?: string };
export type Entries = [name: string, bytes: Buffer][];

const signal = new AbortController().signal;

export const sha256Of = (bytes: Buffer | string) =>
  createHash('sha256').update(bytes).digest('hex');

export function backUpTo(file: string, variables: Variables) {
  return backUp(readSettings(variables), file, { release: product.version, signal });
}

export function restoreFrom(file: string, variables: Variables, replace = false) {
  return restore(readSettings(variables), file, { replace, signal });
}

/** In a database that no server need have open. */
export function query(variables: Variables, text: string) {
  return withSite(readSettings(variables), async ({ database }) => {
    return [await database.pool.query(text)].flat().at(-1).rows;
  });
}

const SCHEMA = `
  select pg_get_indexdef(indexrelid) as part from pg_index join pg_class on oid = indrelid
    where relnamespace = 'public'::regnamespace
  union all select conrelid::regclass || ' ' || conname || ' ' || convalidated from pg_constraint
    where connamespace = 'public'::regnamespace and contype <> 'n'
  union all select tgrelid::regclass || ' ' || tgname || ' ' || tgenabled::text from pg_trigger
    where not tgisinternal
  union all select tablename || ' ' || policyname from pg_policies
  union all select sequencename || ' ' || coalesce(last_value, 0) from pg_sequences
    where sequencename <> 'change_positions'`;

/**
 * Every row, sequence, index, constraint, trigger, policy and file, read without the backup's code.
 * Not where the change feed has got to, which a restore moves on.
 */
export function stateOf(variables: Variables) {
  return withSite(readSettings(variables), async ({ database: { pool } }) => {
    await pool.query(`set timezone = 'UTC'`);
    const state: Record<string, unknown> = {};
    const tables = await pool.query(`select tablename from pg_tables
      where schemaname = 'public' and tablename not in ('kysely_migration', 'risk_moves', 'lost_positions')`);
    for (const { tablename } of tables.rows) {
      const { rows } = await pool.query(`select whole::text from "${tablename}" as whole`);
      const lines = rows.map(({ whole }) => whole).sort();
      state[tablename] = `${lines.length} ${sha256Of(lines.join('\n'))}`;
    }
    state.schema = (await pool.query(SCHEMA)).rows.map(({ part }) => part).sort();
    return { ...state, files: filesIn(variables) };
  });
}

export function filesIn({ DATA_DIR }: Variables) {
  const root = join(DATA_DIR, 'media');
  if (!existsSync(root)) return [];
  return readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .map((path) => `${relative(root, path)} ${sha256Of(readFileSync(path))}`)
    .sort();
}

export async function entriesIn(file: string) {
  const entries: Entries = [];
  const tar = extract();
  tar.end(gunzipSync(readFileSync(file)));
  for await (const entry of tar) entries.push([entry.header.name, await buffer(entry)]);
  return entries;
}

export async function archiveOf(entries: Entries) {
  const tar = pack();
  for (const [name, bytes] of entries) tar.entry({ name }, bytes);
  tar.finalize();
  return gzipSync(await buffer(tar), { level: 1 });
}

export function edited(entries: Entries, start: string, edit: (text: string) => string): Entries {
  return entries.map(([name, bytes]) => [
    name,
    name.startsWith(start) ? Buffer.from(edit(bytes.toString())) : bytes,
  ]);
}

/** With the checksum made anew, as the manual describes it. */
export function resealed(entries: Entries) {
  const lines = entries.slice(0, -1).map(([name, bytes]) => `${sha256Of(bytes)}  ${name}\n`);
  return edited(entries, 'summary.json', (text) =>
    JSON.stringify({ ...JSON.parse(text), sha256: sha256Of(lines.join('')) }),
  );
}
