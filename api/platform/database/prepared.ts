import { createHash } from 'node:crypto';
import {
  sql,
  type PostgresCursor,
  type PostgresPool,
  type PostgresPoolClient,
  type PostgresQueryResult,
} from 'kysely';
import pg from 'pg';
import { ConnectionLost } from './outage';

const MARK = '/* prepared */';

/**
 * Ends a statement that each connection should plan once: under row-level security, planning can
 * cost more than running. Only for look-ups by key, whose best plan is the same for every tenant.
 */
export const PREPARED = sql.raw(MARK);

function preparingClient(client: pg.PoolClient): PostgresPoolClient {
  // The failed rollback is what the caller gets to see, so it has to carry the first cause.
  let loss: unknown;
  const noteLoss = (error: unknown): void => void (loss ??= error);
  client.on('error', noteLoss);
  const fail = (error: unknown): never => {
    const severity = error instanceof pg.DatabaseError ? error.severity : undefined;
    if (severity === 'FATAL' || severity === 'PANIC') noteLoss(error);
    throw loss ? new ConnectionLost(loss) : error;
  };

  function query<Row>(text: string, values: readonly unknown[]): Promise<PostgresQueryResult<Row>>;
  function query<Row>(cursor: PostgresCursor<Row>): PostgresCursor<Row>;
  function query(text: unknown, values: readonly unknown[] = []): unknown {
    if (typeof text !== 'string') throw new TypeError('Streaming queries are not supported.');
    const name = text.endsWith(MARK)
      ? createHash('sha256').update(text).digest('base64url')
      : undefined;
    return client.query({ name, text, values: [...values] }).catch(fail);
  }
  return { query, release: () => client.off('error', noteLoss).release(loss !== undefined) };
}

/** The pool as Kysely needs it, which by itself never names a statement. */
export function preparingPool(pool: pg.Pool): PostgresPool {
  return {
    connect: () =>
      pool.connect().then(preparingClient, (error: unknown) => {
        throw new ConnectionLost(error);
      }),
    end: () => pool.end(),
  };
}
