import { createHash } from 'node:crypto';
import { sql, type Insertable } from 'kysely';
import { isAnyOf, type Db } from '../../../platform/database/database';
import type { Tables } from '../../../platform/database/tables';
import { upsert } from '../../../platform/database/upsert';

/** Each table of entries, and the column that identifies one. */
const KEY_COLUMNS = {
  attack_objects: 'key',
  attack_relations: 'key',
  breaches: 'key',
  cve_exploitations: 'cve',
  cve_forecasts: 'cve',
  indicators: 'key',
  leak_groups: 'key',
  leak_posts: 'key',
  malware_families: 'key',
  misp_actors: 'key',
  threat_groups: 'key',
} as const;
export type EntryTable = keyof typeof KEY_COLUMNS;

export type EntryRow = {
  [Table in EntryTable]: {
    table: Table;
    key: string;
    columns: Insertable<Tables[Table]>;
  };
}[EntryTable];

export interface Changes {
  created: number;
  updated: number;
  unchanged: number;
}

export interface Writing {
  isDemo?: boolean;
  /** Counts what would change, and writes nothing. */
  isDryRun?: boolean;
}

export function noChanges(): Changes {
  return { created: 0, updated: 0, unchanged: 0 };
}

export function sumOf(first: Changes, second: Changes): Changes {
  return {
    created: first.created + second.created,
    updated: first.updated + second.updated,
    unchanged: first.unchanged + second.unchanged,
  };
}

export function digestOf(content: object): string {
  return createHash('sha256').update(JSON.stringify(content)).digest('base64').slice(0, 16);
}

export function isOlder(given: string | null | undefined, stored: string | null): boolean {
  return typeof given === 'string' && stored !== null && given < stored;
}

/** Writes those of one table's rows that are new or have changed, and names them. */
export async function writeChanged(
  db: Db,
  table: EntryTable,
  rows: readonly EntryRow[],
  { isDemo = false, isDryRun = false }: Writing,
): Promise<Changes & { keys: string[] }> {
  const keyColumn = KEY_COLUMNS[table];
  const found = await sql<{ key: string; digest: string; modified_at: string | null }>`
    select ${sql.id(keyColumn)} as key, digest, modified_at from ${sql.id(table)}
    where ${isAnyOf(
      keyColumn,
      rows.map(({ key }) => key),
    )}`.execute(db);
  const stored = new Map(found.rows.map((row) => [row.key, row]));
  const changes = noChanges();
  const changed = new Map<string, object>();
  for (const { key, columns } of rows) {
    const before = stored.get(key);
    const digest = digestOf({ ...columns, modified_at: undefined });
    const isStale = before && isOlder(columns.modified_at, before.modified_at);
    if (before?.digest === digest || isStale) changes.unchanged += 1;
    else {
      changes[before ? 'updated' : 'created'] += 1;
      changed.set(key, { is_demo: isDemo, ...columns, digest });
    }
  }
  if (!isDryRun) await upsert(db, table, keyColumn, [...changed.values()]);
  return { ...changes, keys: [...changed.keys()] };
}

export async function keysIn(db: Db, table: EntryTable, isDemo: boolean): Promise<string[]> {
  const { rows } = await sql<{ key: string }>`select ${sql.id(KEY_COLUMNS[table])} as key
    from ${sql.id(table)} where is_demo = ${isDemo}`.execute(db);
  return rows.map(({ key }) => key);
}

export async function removeKeys(
  db: Db,
  table: EntryTable,
  keys: readonly string[],
): Promise<void> {
  await sql`delete from ${sql.id(table)} where ${isAnyOf(KEY_COLUMNS[table], keys)}`.execute(db);
}
