import { sql, type Expression, type RawBuilder } from 'kysely';
import { z } from 'zod';
import type { Db } from '../database/database';
import { invalid } from '../errors';

export type Direction = 'asc' | 'desc';
export type Positioned<Row> = Row & { list_position: string[] };

/** The condition for rows that come after the given sort values. */
export function after(
  keys: Expression<unknown>[],
  direction: Direction,
  values: readonly unknown[],
): RawBuilder<boolean> {
  const operator = sql.raw(direction === 'asc' ? '>' : '<');
  return sql`(${sql.join(keys)}) ${operator} (${sql.join(values)})`;
}

/** The sort values as text, which keeps every digit of a time. */
export function positionOf(keys: Expression<unknown>[]): RawBuilder<string[]> {
  return sql`array[${sql.join(keys.map((key) => sql`(${key})::text`))}]`;
}

export function ordering(keys: Expression<unknown>[], direction: Direction): RawBuilder<unknown> {
  return sql.join(keys.map((key) => sql`${key} ${sql.raw(direction)}`));
}

export function encodeCursor(order: string, position: string[]): string {
  return Buffer.from(JSON.stringify([order, ...position])).toString('base64url');
}

export function decodeCursor(cursor: string, order: string, length: number): string[] {
  try {
    const shape = z.tuple([z.literal(order)], z.string());
    const [, ...position] = shape.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
    if (position.length === length) return position;
  } catch {
    // Refused below.
  }
  throw invalid('cursor', 'The cursor does not belong to this list and sort order.');
}

interface Stretch {
  keys: Expression<unknown>[];
  direction: Direction;
  start: string[];
  limit: number;
  /** What had been committed when the first page was read. */
  snapshot: string;
}

/**
 * The next rows as they are now, in the order that they had at the snapshot. A row that has changed
 * since is placed by its earliest move, whose columns have the names of the row's own.
 */
export async function rowsAsOf<Row>(
  db: Db,
  rows: Expression<Row>,
  moves: string,
  { keys, direction, start, limit, snapshot }: Stretch,
): Promise<Positioned<Row>[]> {
  const names = keys.map((_, index) => sql.id(`key_${index}`));
  const named = sql.join(keys.map((key, index) => sql`${key} as ${names[index]}`));
  const isAhead = after(keys, direction, start);
  const firstOnes = sql`order by ${ordering(names, direction)} limit ${limit}`;
  const next = await sql<Positioned<Row>>`
    with listed as not materialized ${rows},
    moved as (
      select distinct on (uuid) * from ${sql.id(moves)}
      where transaction >= pg_snapshot_xmin(${snapshot}::pg_snapshot)
        and not pg_visible_in_snapshot(transaction, ${snapshot}::pg_snapshot)
      order by uuid, sequence
    )
    select listed.*, ${positionOf([...names, sql`${snapshot}`])} as list_position from (
      (select uuid, ${named} from listed where ${isAhead} and uuid not in (select uuid from moved) ${firstOnes})
      union all
      (select uuid, ${named} from moved where ${isAhead} and exists (select from listed where listed.uuid = moved.uuid) ${firstOnes})
    ) as placed join listed using (uuid) ${firstOnes}`.execute(db);
  return next.rows;
}
