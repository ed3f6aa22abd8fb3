import { pino } from 'pino';
import { openDatabase, type Database } from '../platform/database/database';
import type { Settings } from '../platform/settings/settings';
import { openStorage } from '../platform/storage/open';
import type { Storage } from '../platform/storage/storage';

/** An installation, opened as it is: nothing is migrated or seeded, and no job runs. */
export interface Site {
  database: Database;
  storage: Storage;
}

export async function withSite<Result>(
  settings: Settings,
  work: (site: Site) => Promise<Result>,
): Promise<Result> {
  const storage = openStorage(settings);
  const database = await openDatabase(settings, pino({ level: 'silent' }));
  try {
    return await work({ database, storage });
  } finally {
    await database.close();
  }
}

export function placeOf({ databaseUrl, dataDir }: Settings): string {
  return databaseUrl ? 'the database at DATABASE_URL' : dataDir;
}
