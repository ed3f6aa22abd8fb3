import { Kysely, PostgresDialect, sql, type RawBuilder } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import { StartupError, type Settings } from '../settings/settings';
import { startEmbeddedServer } from './embedded';
import { messageOf } from '../error-codes';
import { preparingPool } from './prepared';
import type { Tables } from './tables';

export type Db = Kysely<Tables>;

export interface Database {
  pool: pg.Pool;
  /** Bypasses row-level security: for migrations, sign-in and maintenance only. */
  owner: Db;
  isEmbedded: boolean;
  /** WebAssembly's memory never shrinks, so this starts the embedded database anew. */
  releaseMemory(): Promise<void>;
  close(): Promise<void>;
}

/** What `pg_stat_activity` calls our connections. */
export const APPLICATION_NAME = 'parapet';

const { builtins } = pg.types;
// eslint-disable-next-line @typescript-eslint/no-unsafe-assignment -- pg-types declares no parser's type
const parseTime: (text: string) => Date = pg.types.getTypeParser(builtins.TIMESTAMPTZ);
const types = new pg.TypeOverrides();
types.setTypeParser(builtins.TIMESTAMPTZ, (text) => parseTime(text).toISOString());
types.setTypeParser(builtins.DATE, String);
types.setTypeParser(builtins.INT8, Number);
types.setTypeParser(builtins.NUMERIC, Number);

/** A jsonb parameter. Left alone, node-postgres would send an array as a SQL array. */
export function json<Value>(value: Value): RawBuilder<Value> {
  return sql`${JSON.stringify(value)}::jsonb`;
}

/** `column = any(values)`: one parameter however long the list is, and false when it is empty. */
export function isAnyOf(column: string, values: readonly unknown[]): RawBuilder<boolean> {
  // A plain equality lets the planner read the rest of an index in order.
  if (values.length === 1) return sql`${sql.ref(column)} = ${values[0]}`;
  return sql`${sql.ref(column)} = any(${values})`;
}

/** Serialises transactions that name the same key, until this one ends. */
export async function lockKey(db: Db, key: string): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtextextended(${key}, 0))`.execute(db);
}

export async function openDatabase(settings: Settings, log: Logger): Promise<Database> {
  const embedded = settings.databaseUrl ? undefined : await startEmbeddedServer(settings.dataDir);
  const pool = new pg.Pool({
    ...(embedded?.poolConfig ?? { connectionString: settings.databaseUrl, keepAlive: true }),
    application_name: APPLICATION_NAME,
    // PGlite has one connection: this turns a deadlock on it into an error.
    connectionTimeoutMillis: embedded ? 120_000 : 15_000,
    types,
  });
  const logLoss = (error: Error): void => log.warn({ err: error }, 'Database connection lost');
  pool.on('error', logLoss);
  pool.on('connect', (client) => client.on('error', logLoss));

  const close = async (): Promise<void> => {
    await pool.end();
    await embedded?.stop();
  };
  const releaseMemory = async (): Promise<void> => {
    if (!embedded) return;
    // Holding the one connection keeps every query out meanwhile.
    const client = await pool.connect();
    client.off('error', logLoss).on('error', () => undefined);
    await embedded.rest().finally(() => client.release(true));
    await pool.query('select 1');
  };
  try {
    await pool.query('select 1');
  } catch (error) {
    await close();
    throw new StartupError(
      `Cannot connect to the database: ${messageOf(error)}. Check DATABASE_URL.`,
    );
  }
  const owner = new Kysely<Tables>({ dialect: new PostgresDialect({ pool: preparingPool(pool) }) });
  return { pool, owner, isEmbedded: embedded !== undefined, releaseMemory, close };
}
