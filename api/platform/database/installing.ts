import { sql } from 'kysely';
import { lockKey, type Database } from './database';
import { refuseNewerDatabase } from './migrate';

/** Held by whoever makes or replaces tables: a process that is starting, or a restore. */
export const INSTALLATION_LOCK = 'installation';

/**
 * Lets one process at a time bring the database up to this release. The migrator's own lock does
 * not cover the job queue, whose tables two processes cannot make at once without a deadlock.
 */
export async function installing(database: Database, work: () => Promise<void>): Promise<void> {
  const install = (): Promise<void> => refuseNewerDatabase(database.owner).then(work);
  // The embedded database has one process, and no second connection to hold a lock.
  if (database.isEmbedded) return install();
  return database.owner.transaction().execute(async (holder) => {
    await sql`set local idle_in_transaction_session_timeout = 0`.execute(holder);
    await lockKey(holder, INSTALLATION_LOCK);
    await install();
  });
}
