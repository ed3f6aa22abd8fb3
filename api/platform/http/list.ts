import { sql, type Expression, type SelectQueryBuilder } from 'kysely';
import { z } from 'zod';
import type { Db } from '../database/database';
import { invalid } from '../errors';
import { commaList, flag, instant, MAX_BULK, uuid } from './fields';
import {
  after,
  decodeCursor,
  encodeCursor,
  ordering,
  positionOf,
  rowsAsOf,
  type Direction,
  type Positioned,
} from './keyset';

/** The expressions behind each sort key. None may be null, or a cursor would skip its rows. */
export type Sorts<Key extends string> = Record<Key, Expression<unknown>[]>;

const DEFAULT_PAGE_SIZE = 10;

const paging = {
  page: z.coerce.number().int().min(1).optional(),
  limit: z.coerce.number().int().min(1).max(MAX_BULK).optional(),
  cursor: z.string().max(4096).optional().describe('The `next_cursor` of the page before.'),
  with_cursors: flag.optional().describe('Adds `meta.cursors`: a cursor for every row.'),
  order_by: z.enum(['asc', 'desc']).optional(),
  uuids: commaList(uuid).optional().describe('Loads these rows, from any company in reach.'),
  search: z.string().trim().max(255).optional(),
};

type Paging = z.infer<z.ZodObject<typeof paging>>;
export type ListQuery<Key extends string> = Paging & { sort_by: Key };

/** The query fields that every list takes. The first key is the default order. */
export function listFields<const Key extends string>(
  ...keys: [Key, ...Key[]]
): typeof paging & { sort_by: z.ZodDefault<z.ZodEnum<{ [Name in Key]: Name }>> } {
  const names: Key[] = keys;
  const sortKey = z.enum(names);
  return { ...paging, sort_by: sortKey.default(() => sortKey.parse(keys[0])) };
}

export const updatedSince = instant
  .optional()
  .describe('Only rows whose `updated_at` is this or later.');

export const listMeta = z
  .object({
    total: z.number(),
    current_page: z.number(),
    last_page: z.number(),
    per_page: z.number(),
    next_cursor: z.string().nullable(),
    cursors: z.array(z.string()).optional(),
    unlisted: z
      .number()
      .optional()
      .describe('How many of `total` a free licence keeps off every page.'),
  })
  .meta({ id: 'ListMeta' });

export interface Page<Row> {
  data: Row[];
  meta: z.infer<typeof listMeta>;
}

export function listOf<Row>(row: z.ZodType<Row>): z.ZodType<Page<Row>> {
  return z.object({ data: z.array(row), meta: listMeta });
}

export function mapPage<From, To>(page: Page<From>, present: (row: From) => To): Page<To> {
  return { data: page.data.map(present), meta: page.meta };
}

/** A LIKE pattern that finds the text anywhere, with its wildcards taken literally. */
export function containing(text: string): string {
  return `%${text.replace(/[\\%_]/g, '\\$&')}%`;
}

/** Times, counts and scores are most useful largest first. */
export function directionOf(query: { sort_by: string; order_by?: Direction }): Direction {
  const largestFirst = /(_at|_count|score|_rating|^severity_breakdown|^license_name)$/.test(
    query.sort_by,
  );
  return query.order_by ?? (largestFirst ? 'desc' : 'asc');
}

interface ListOptions<Key extends string, Row> {
  sorts: Sorts<Key>;
  /** Unique within the list. The `uuid` column unless given. */
  tieBreak?: Expression<unknown>[];
  /** A quicker way to the total than counting the rows. */
  count?: () => Promise<number>;
  /** Reads the total from a row, for a query that has to go through all of them anyway. */
  totalIn?: (row: Row) => number;
  /** The table of what rows were sorted by before they changed. With it, an edit moves no row past a cursor. */
  moves?: string;
}

/** One page of a query, by number or by cursor. A page past the end is the last page. */
export async function paginate<DB, Table extends keyof DB, Row, Key extends string>(
  db: Db,
  rows: SelectQueryBuilder<DB, Table, Row>,
  query: ListQuery<Key>,
  {
    sorts,
    tieBreak = [sql.ref('uuid')],
    count,
    totalIn,
    moves,
  }: ListOptions<NoInfer<Key>, NoInfer<Row>>,
): Promise<Page<Row>> {
  if (query.cursor && query.page) throw invalid('cursor', 'Send a cursor or a page, not both.');
  const limit = query.limit ?? query.uuids?.length ?? DEFAULT_PAGE_SIZE;
  const direction = directionOf(query);
  const order = `${query.sort_by} ${direction}`;
  const keys = [...sorts[query.sort_by], ...tieBreak];
  const lastPageOf = (total: number): number => Math.max(1, Math.ceil(total / limit));
  const countRows = async (): Promise<number> => {
    if (count) return count();
    const counted = await sql<{
      total: number;
    }>`select count(*) as total from ${rows} as listed`.execute(db);
    return counted.rows[0]?.total ?? 0;
  };

  let total = (query.page ?? 1) > 1 ? await countRows() : undefined;
  const page = Math.min(query.page ?? 1, lastPageOf(total ?? 0));
  const cursor = query.cursor
    ? decodeCursor(query.cursor, order, keys.length + (moves ? 1 : 0))
    : undefined;
  const start = cursor?.slice(0, keys.length);
  const snapshot = cursor?.[keys.length];
  const stretch = { keys, direction, limit: limit + 1 };
  const fetched =
    moves && start && snapshot
      ? await rowsAsOf(db, rows, moves, { ...stretch, start, snapshot })
      : await (start ? rows.where(after(keys, direction, start)) : rows)
          .select(
            positionOf(moves ? [...keys, sql`pg_current_snapshot()`] : keys).as('list_position'),
          )
          .orderBy(ordering(keys, direction))
          .limit(limit + 1)
          .offset((page - 1) * limit)
          .$castTo<Positioned<Row>>()
          .execute();

  const data = fetched.slice(0, limit);
  const hasMore = fetched.length > limit;
  const last = data.at(-1);
  total ??= last && totalIn?.(last);
  total ??= hasMore || query.cursor ? await countRows() : data.length;
  const cursorOf = (row: Positioned<Row>): string => encodeCursor(order, row.list_position);
  return {
    data,
    meta: {
      total,
      current_page: page,
      last_page: lastPageOf(total),
      per_page: limit,
      next_cursor: hasMore && last ? cursorOf(last) : null,
      cursors: query.with_cursors ? data.map(cursorOf) : undefined,
    },
  };
}
