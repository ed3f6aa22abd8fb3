import { createHash } from 'node:crypto';
import {
  sql,
  type PostgresCursor,
  type PostgresPool,
  type PostgresPoolClient,
  type PostgresQueryResult,
} from 'kysely';
import type pg from 'pg';

const MARK = '/* prepared */';

/**
 * Ends a statement that each connection should plan once: under row-level security, planning can
 * cost more than running. Only for look-ups by key, whose best plan is the same for every tenant.
 */
export const PREPARED = sql.raw(MARK);

function preparingClient(client: pg.PoolClient): PostgresPoolClient {
  function query<Row>(text: string, values: readonly unknown[]): Promise<PostgresQueryResult<Row>>;
  function query<Row>(cursor: PostgresCursor<Row>): PostgresCursor<Row>;
  function query(text: unknown, values: readonly unknown[] = []): unknown {
    if (typeof text !== 'string') throw new TypeError('Streaming queries are not supported.');
    const name = text.endsWith(MARK)
      ? createHash('sha256').update(text).digest('base64url')
      : undefined;
    return client.query({ name, text, values: [...values] });
  }
  return { query, release: () => client.release() };
}

/** The pool as Kysely needs it, which by itself never names a statement. */
export function preparingPool(pool: pg.Pool): PostgresPool {
  return { connect: async () => preparingClient(await pool.connect()), end: () => pool.end() };
}
