import { Migrator, sql } from 'kysely';
import { pino } from 'pino';
import { expect } from 'vitest';
import { openDatabase } from '../../../api/platform/database/database';
import { MIGRATIONS } from '../../../api/platform/database/migrate';
import { JobQueue } from '../../../api/platform/jobs';
import { readSettings } from '../../../api/platform/settings/settings';

/** Migrates a database up to, and without, one migration, and adds rows as they were stored then. */
export async function installBefore(
  migration: string,
  rows: string,
  variables: Record<string, string>,
) {
  const log = pino({ level: 'error' });
  const database = await openDatabase(readSettings(variables), log);
  const queue = new JobQueue(database, log);
  await queue.start();
  const earlier = Object.entries(MIGRATIONS)
    .filter(([name]) => name < migration)
    .map(([name, statements]) => [name, { up: (db) => sql.raw(statements).execute(db) }]);
  const provider = { getMigrations: async () => Object.fromEntries(earlier) };
  const { error } = await new Migrator({ db: database.owner, provider }).migrateToLatest();
  expect(error).toBeUndefined();
  await database.pool.query(rows);
  await queue.stop();
  await database.close();
}
