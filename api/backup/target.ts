import { setTimeout } from 'node:timers/promises';
import { sql } from 'kysely';
import { APPLICATION_NAME, type Db } from '../platform/database/database';
import { appliedMigrations } from '../platform/database/migrate';
import { listTables } from './catalogue';
import { BackupError } from './format';

/** A process that has just been stopped may take a moment to leave. */
const LOOKS = 8;
const LOOK_EVERY_MS = 250;

async function requireNoServer(db: Db, place: string): Promise<void> {
  for (let look = 0; look < LOOKS; look += 1) {
    await sql`select pg_stat_clear_snapshot()`.execute(db);
    const others = await sql`select from pg_stat_activity where datname = current_database()
      and application_name = ${APPLICATION_NAME} and pid <> pg_backend_pid()`.execute(db);
    if (others.rows.length === 0) return;
    await setTimeout(LOOK_EVERY_MS);
  }
  throw new BackupError(`Another Parapet process is using ${place}. Stop every one first.`);
}

async function holdsData(db: Db): Promise<boolean> {
  const { rows } = await sql`select where exists (select from users)
    or exists (select from companies)`.execute(db);
  return rows.length > 0;
}

/** Refuses a target that is in use, is another program's, or holds data that is not to be replaced. */
export async function requireFreeTarget(db: Db, place: string, replace: boolean): Promise<void> {
  await requireNoServer(db, place);
  if ((await appliedMigrations(db))[0] !== '0001-tenancy') {
    const [table] = await listTables(db);
    if (!table) return;
    throw new BackupError(
      `There are tables that are not Parapet's in ${place}, such as ${table.name}. Restore into an empty database.`,
    );
  }
  if (!replace && (await holdsData(db))) {
    throw new BackupError(
      `There is data in ${place} already. Restore into an empty one, or add --replace to delete that data.`,
    );
  }
}
