import { sql } from 'kysely';
import { chunksOf } from '../chunks';
import { json, type Db } from './database';
import type { Tables } from './tables';

const ROWS_A_STATEMENT = 500;

/** Inserts rows that all have the same columns, in place of those that have their keys. */
export async function upsert(
  db: Db,
  table: keyof Tables,
  keyColumn: string,
  rows: readonly object[],
): Promise<void> {
  const columns = Object.keys(rows[0] ?? {}).map((column) => sql.id(column));
  const assignments = columns.map((column) => sql`${column} = excluded.${column}`);
  for (const chunk of chunksOf(rows, ROWS_A_STATEMENT)) {
    await sql`insert into ${sql.id(table)} (${sql.join(columns)}) select ${sql.join(columns)}
      from jsonb_populate_recordset(null::${sql.id(table)}, ${json(chunk)})
      on conflict (${sql.id(keyColumn)}) do update set ${sql.join(assignments)}`.execute(db);
  }
}
