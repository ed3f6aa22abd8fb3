import { sql } from 'kysely';
import { skipLostPositions } from '../features/change-feed/restoring';
import { lockKey, type Db } from '../platform/database/database';
import { INSTALLATION_LOCK } from '../platform/database/installing';
import { migrate, MIGRATIONS } from '../platform/database/migrate';
import { isDatabaseAway } from '../platform/database/outage';
import { messageOf } from '../platform/error-codes';
import { StartupError, type Settings } from '../platform/settings/settings';
import { readArchive, type Contents } from './archive-reader';
import { describeTable, listTables, setSequences, type Table } from './catalogue';
import { BackupError, type Manifest } from './format';
import { keyStanding, secretsInUse, type KeyStanding } from './keys';
import { RestoredFiles } from './media';
import { JOB_TABLE, releaseJobs, resetQueue } from './queue';
import { insertLines } from './rows';
import { dropEverything, withBareTables } from './schema';
import { inTransaction } from './session';
import { placeOf, withSite } from './site';
import { requireFreeTarget } from './target';

export interface RestoreOptions {
  /** Allows a target that holds data. */
  replace: boolean;
  signal: AbortSignal;
}

export interface Restored extends Contents {
  key: KeyStanding;
  /** How many migrations were applied to the restored data. */
  migrated: number;
  /** Tables that somebody had added to the database, and that no migration makes. */
  skippedTables: string[];
  /** Files of the replaced data that could not be removed. */
  strayFiles: number;
  /** Files that storage had already, though the target's database did not name them. */
  sharedFiles: number;
}

/** The tables that the backup's lines go into, each with the backup's columns in its order. */
function destinationsOf({ tables }: Manifest, present: Table[]): Map<string, Table> {
  const destinations = new Map<string, Table>();
  for (const { name, columns: names } of tables) {
    const table = present.find((candidate) => candidate.name === name);
    if (!table) continue;
    const columns = names.map((wanted) => {
      const column = table.columns.find((candidate) => candidate.name === wanted);
      if (column) return column;
      throw new Error(`its migrations make no column ${JSON.stringify(wanted)} in ${name}`);
    });
    destinations.set(name, { name, columns });
  }
  return destinations;
}

/** Rebuilds the schema as the backup's release had it, fills it, and migrates. Gives the tables skipped. */
async function rebuild(
  db: Db,
  path: string,
  { manifest, sha256 }: Contents,
  files: RestoredFiles,
  signal: AbortSignal,
): Promise<string[]> {
  await files.noteReplaced(db);
  await dropEverything(db);
  await resetQueue(db, manifest.queues);
  await migrate(db, { upTo: manifest.migrations.at(-1), isInTransaction: true });

  const tables = await listTables(db);
  const names = sql.join(tables.map(({ name }) => sql.id(name)));
  const destinations = destinationsOf(manifest, [...tables, await describeTable(db, JOB_TABLE)]);
  await withBareTables(db, signal, async () => {
    // The backup has its own copy of the rows that the migrations have just seeded.
    await sql`truncate ${names}`.execute(db);
    const loaded = await readArchive(path, signal, {
      file: (key, bytes) => files.put(key, bytes),
      async rows(name, lines) {
        const table = destinations.get(name);
        if (table) await insertLines(db, table, lines);
      },
    });
    if (loaded.sha256 !== sha256) throw new BackupError(`${path} changed while it was being read.`);
    // Checking the foreign keys, and the migrations, would be planned blind otherwise.
    await sql`analyze ${names}`.execute(db);
  });
  await setSequences(db, manifest.sequences);
  await releaseJobs(db);

  await sql`set local row_security = on`.execute(db);
  await migrate(db, { isInTransaction: true });
  await skipLostPositions(db);
  await files.keepNeeded(db);
  signal.throwIfAborted();
  return manifest.tables.map(({ name }) => name).filter((name) => !destinations.has(name));
}

/** Checks the whole backup, and then restores it in one transaction: all of it, or nothing. */
export async function restore(
  settings: Settings,
  path: string,
  { replace, signal }: RestoreOptions,
): Promise<Restored> {
  let isCommitting = false;
  try {
    const contents = await readArchive(path, signal);
    const { migrations, key_check: keyCheck } = contents.manifest;
    const secrets = await secretsInUse(settings);
    const migrated = Object.keys(MIGRATIONS).length - migrations.length;
    return await withSite(settings, async ({ database: { owner }, storage }) => {
      const files = new RestoredFiles(storage);
      const outcome = await inTransaction(owner, 'isolation level read committed', async (db) => {
        await lockKey(db, INSTALLATION_LOCK);
        await requireFreeTarget(db, placeOf(settings), replace);
        const skippedTables = await rebuild(db, path, contents, files, signal);
        const noted = await db.selectFrom('secret_keys').select('fingerprint').execute();
        const fingerprints = noted.map(({ fingerprint }) => fingerprint);
        isCommitting = true;
        return { skippedTables, key: keyStanding(fingerprints, keyCheck, secrets) };
      }).catch(async (error: unknown) => {
        // A commit whose answer was lost may have happened, and then needs its files.
        isCommitting &&= isDatabaseAway(error);
        if (!isCommitting) await files.rollBack();
        throw error;
      });
      const strayFiles = await files.commit();
      return { ...contents, ...outcome, migrated, strayFiles, sharedFiles: files.shared };
    });
  } catch (error) {
    if (error instanceof StartupError)
      throw new BackupError(`${error.message} Nothing was changed.`);
    const cause = signal.aborted ? 'it was interrupted' : messageOf(error).replace(/\.$/, '');
    const state = isCommitting
      ? 'It may have been committed: run it again with --replace.'
      : 'Nothing was changed.';
    throw new BackupError(`The restore failed: ${cause}. ${state}`, { cause: error });
  }
}
