import { setTimeout } from 'node:timers/promises';
import { sql } from 'kysely';
import { APPLICATION_NAME, type Db } from './database';

/** A process that has just been stopped may take a moment to leave. */
const LOOKS = 8;
const LOOK_EVERY_MS = 250;

/** Whether another Parapet process is connected. The caller must have only this one connection. */
export async function isUsedByOthers(db: Db): Promise<boolean> {
  for (let look = 0; look < LOOKS; look += 1) {
    await sql`select pg_stat_clear_snapshot()`.execute(db);
    const others = await sql`select from pg_stat_activity where datname = current_database()
      and application_name = ${APPLICATION_NAME} and pid <> pg_backend_pid()`.execute(db);
    if (others.rows.length === 0) return false;
    await setTimeout(LOOK_EVERY_MS);
  }
  return true;
}
