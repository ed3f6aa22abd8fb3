import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../platform/database/database';
import type { Table } from './catalogue';

// A row is one line: a JSON array of its values as PostgreSQL's text. No value is ever parsed
// here, so every digit of a number or a time survives.

const ROWS_A_FETCH = 2000;
/** Longer rows are read one at a time, so that a fetch has a known largest size. */
const SHORT_ROW_BYTES = 8192;
const PART_BYTES = 2 * 2 ** 20;

export interface Source extends Table {
  where?: RawBuilder<boolean>;
}

interface Fetched {
  line: string | null;
  relation: string;
  place: string;
}

async function* linesOf(db: Db, { name, columns, where }: Source): AsyncGenerator<string[]> {
  const values = sql.join(columns.map((column) => sql`${sql.id(column.name)}::text`));
  const line = sql`to_json(array[${values}])::text`;
  // `offset 0` keeps the line from being built twice.
  await sql`declare backup_rows no scroll cursor for
    select case when octet_length(line) <= ${sql.lit(SHORT_ROW_BYTES)} then line end as line, relation, place
    from (select ${line} as line, tableoid::text as relation, ctid as place
      from ${sql.table(name)} where ${where ?? sql`true`} offset 0) as lines`.execute(db);
  for (;;) {
    const { rows } = await sql<Fetched>`fetch ${sql.lit(ROWS_A_FETCH)} from backup_rows`.execute(
      db,
    );
    yield rows.flatMap((row) => row.line ?? []);
    for (const { relation, place } of rows.filter((row) => row.line === null)) {
      const long = await sql<{ line: string }>`select ${line} as line from ${sql.table(name)}
        where tableoid = ${relation}::oid and ctid = ${place}::tid`.execute(db);
      yield long.rows.map((row) => row.line);
    }
    if (rows.length < ROWS_A_FETCH) break;
  }
  await sql`close backup_rows`.execute(db);
}

/** A table's rows, a few megabytes at a time. */
export async function* partsOf(
  db: Db,
  source: Source,
): AsyncGenerator<{ bytes: Buffer; count: number }> {
  const held: string[] = [];
  let length = 0;
  const take = (): { bytes: Buffer; count: number } => {
    length = 0;
    return { count: held.length, bytes: Buffer.from(`${held.splice(0).join('\n')}\n`) };
  };
  for await (const lines of linesOf(db, source)) {
    for (const line of lines) {
      held.push(line);
      length += line.length;
      if (length >= PART_BYTES) yield take();
    }
  }
  if (held.length > 0) yield take();
}

/** `table` has the columns of the lines, in their order. */
export async function insertLines(db: Db, { name, columns }: Table, lines: Buffer): Promise<void> {
  const values = columns.map(({ type }, index) => sql.raw(`(line ->> ${index})::${type}`));
  const rows = `[${lines.toString().trimEnd().replaceAll('\n', ',')}]`;
  await sql`insert into ${sql.table(name)} (${sql.join(columns.map((column) => sql.id(column.name)))})
    overriding system value
    select ${sql.join(values)} from jsonb_array_elements(${rows}::jsonb) as line`.execute(db);
}
