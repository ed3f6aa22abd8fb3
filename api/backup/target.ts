import { sql } from 'kysely';
import type { Db } from '../platform/database/database';
import { appliedMigrations } from '../platform/database/migrate';
import { isUsedByOthers } from '../platform/database/other-processes';
import { listTables } from './catalogue';
import { BackupError } from './format';

async function holdsData(db: Db): Promise<boolean> {
  const { rows } = await sql`select where exists (select from users)
    or exists (select from companies)`.execute(db);
  return rows.length > 0;
}

/** Refuses a target that is in use, is another program's, or holds data that is not to be replaced. */
export async function requireFreeTarget(db: Db, place: string, replace: boolean): Promise<void> {
  if (await isUsedByOthers(db))
    throw new BackupError(`Another Parapet process is using ${place}. Stop every one first.`);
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
