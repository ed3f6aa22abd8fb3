import { sql } from 'kysely';
import type { Db } from '../platform/database/database';

/** Values travel as text, which these keep exact and the same on every server. */
const TEXT_FORMS = {
  datestyle: 'ISO, YMD',
  intervalstyle: 'postgres',
  timezone: 'UTC',
  extra_float_digits: '3',
  bytea_output: 'hex',
};

const LONG_WORK = { statement_timeout: '0', idle_in_transaction_session_timeout: '0' };

/**
 * One transaction around `work`. It is begun by hand, because the migrator refuses to run in one
 * that Kysely knows of.
 */
export function inTransaction<Result>(
  owner: Db,
  mode: 'isolation level repeatable read, read only' | 'isolation level read committed',
  work: (db: Db) => Promise<Result>,
): Promise<Result> {
  return owner.connection().execute(async (db) => {
    await sql.raw(`begin ${mode}`).execute(db);
    try {
      // With row_security off, a query that a policy would filter fails instead of omitting rows.
      const settings = { ...TEXT_FORMS, ...LONG_WORK, row_security: 'off' };
      for (const [name, value] of Object.entries(settings))
        await sql`set local ${sql.raw(name)} = ${sql.lit(value)}`.execute(db);
      const result = await work(db);
      await sql`commit`.execute(db);
      return result;
    } catch (error) {
      await sql`rollback`.execute(db).catch(() => undefined);
      throw error;
    }
  });
}
