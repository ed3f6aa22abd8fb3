import { sql } from 'kysely';
import { chunksOf } from '../chunks';
import { json, type Db } from './database';
import type { Tables } from './tables';
import type { Insertable, Updateable } from 'kysely';

// Rows travel as one JSON parameter: far quicker to build and to parse than a long VALUES list.
const ROWS_A_STATEMENT = 1000;

/** Inserts rows that all have the same columns. */
export async function insertMany<Table extends keyof Tables>(
  db: Db,
  table: Table,
  rows: readonly Insertable<Tables[Table]>[],
): Promise<void> {
  const columns = sql.join(Object.keys(rows[0] ?? {}).map((column) => sql.id(column)));
  for (const chunk of chunksOf(rows, ROWS_A_STATEMENT)) {
    await sql`insert into ${sql.id(table)} (${columns}) select ${columns}
      from jsonb_populate_recordset(null::${sql.id(table)}, ${json(chunk)})`.execute(db);
  }
}

/** Gives each row, found by its uuid, its own values for the named columns. */
export async function updateMany<Table extends keyof Tables>(
  db: Db,
  table: Table,
  columns: readonly (keyof Updateable<Tables[Table]> & string)[],
  rows: readonly (Updateable<Tables[Table]> & { uuid: string })[],
): Promise<void> {
  const assignments = columns.map((column) => sql`${sql.id(column)} = changed.${sql.id(column)}`);
  for (const chunk of chunksOf(rows, ROWS_A_STATEMENT)) {
    const values = chunk.map((row) => ({
      ...Object.fromEntries(columns.map((column) => [column, row[column]])),
      uuid: row.uuid,
    }));
    await sql`update ${sql.id(table)} as stored set ${sql.join(assignments)}
      from jsonb_populate_recordset(null::${sql.id(table)}, ${json(values)}) as changed
      where stored.uuid = changed.uuid
        and stored.uuid = any(${chunk.map(({ uuid }) => uuid)})`.execute(db);
  }
}
