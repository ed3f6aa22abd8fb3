import { stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { sql } from 'kysely';
import { isAnyOf, type Db } from '../platform/database/database';
import { hasEmbeddedDatabase } from '../platform/database/embedded';
import { appliedMigrations, refuseNewerDatabase } from '../platform/database/migrate';
import { messageOf } from '../platform/error-codes';
import { StartupError, type Settings } from '../platform/settings/settings';
import type { Storage } from '../platform/storage/storage';
import { now } from '../platform/time';
import { looksLikeBackup } from './archive-reader';
import { jsonEntry, writeArchive, type AddEntry } from './archive-writer';
import { listTables, readSequences } from './catalogue';
import {
  BackupError,
  FORMAT,
  FORMAT_VERSION,
  MANIFEST,
  mediaEntry,
  rowsEntry,
  type Manifest,
  type Totals,
} from './format';
import { keyCheckOf } from './keys';
import { mediaFiles, type MediaFile } from './media';
import { jobSource, readQueues } from './queue';
import { partsOf, type Source } from './rows';
import { inTransaction } from './session';
import { placeOf, withSite, type Site } from './site';

/** Their rows hold transaction ids, which mean nothing to another server. They serve open cursors only. */
export const LEFT_OUT = ['risk_moves'];

export interface BackupOptions {
  /** This release's version. */
  release: string;
  signal: AbortSignal;
}

export interface BackedUp {
  /** Where it was written: beside an earlier backup, if it lacks files that that one may have. */
  path: string;
  totals: Totals;
  /** The keys of the missing files whose rows are still there. The others were deleted meanwhile. */
  lostFiles: string[];
}

/** Whether the name holds an earlier backup. A slip of the hand must not replace something else. */
async function holdsBackup(path: string): Promise<boolean> {
  const folder = await stat(dirname(path)).catch(() => undefined);
  if (!folder?.isDirectory())
    throw new BackupError(`Cannot write ${path}: there is no folder ${dirname(path)}.`);
  const present = await stat(path).catch(() => undefined);
  if (!present || (present.isFile() && present.size === 0)) return false;
  if (present.isFile() && (await looksLikeBackup(path))) return true;
  throw new BackupError(`${path} exists, and is not a backup to replace. Choose another name.`);
}

async function addFiles(
  db: Db,
  storage: Storage,
  add: AddEntry,
): Promise<{ files: number; missing: MediaFile[] }> {
  const missing: MediaFile[] = [];
  let files = 0;
  for await (const file of mediaFiles(db)) {
    const bytes = await storage.read(file.key);
    if (bytes) {
      await add({ name: mediaEntry(file.key), bytes });
      files += 1;
    } else missing.push(file);
  }
  return { files, missing };
}

async function addRows(db: Db, sources: Source[], add: AddEntry): Promise<Totals['rows']> {
  const rows: Totals['rows'] = {};
  for (const source of sources) {
    let [part, total] = [0, 0];
    for await (const { bytes, count } of partsOf(db, source)) {
      part += 1;
      total += count;
      await add({ name: rowsEntry(source.name, part), bytes });
    }
    rows[source.name] = total;
  }
  return rows;
}

async function addSnapshot(
  { database: { owner }, storage }: Site,
  identity: Pick<Manifest, 'release' | 'key_check'>,
  add: AddEntry,
): Promise<{ totals: Totals; missing: MediaFile[] }> {
  const names = (await listTables(owner)).map(({ name }) => sql.id(name));
  return inTransaction(owner, 'isolation level repeatable read, read only', async (db) => {
    // Before the snapshot, so that a migration comes wholly before it or waits. Writers do not wait.
    await sql`lock table ${sql.join(names)} in access share mode`.execute(db);
    const tables = (await listTables(db)).filter(({ name }) => !LEFT_OUT.includes(name));
    const sources = [...tables, await jobSource(db)];
    const manifest: Manifest = {
      format: FORMAT,
      format_version: FORMAT_VERSION,
      ...identity,
      created_at: now(),
      migrations: await appliedMigrations(db),
      tables: sources.map(({ name, columns }) => ({
        name,
        columns: columns.map((column) => column.name),
      })),
      sequences: await readSequences(db),
      queues: await readQueues(db),
    };
    await add(jsonEntry(MANIFEST, manifest));
    // Files first: no snapshot keeps one that somebody deletes now.
    const { files, missing } = await addFiles(db, storage, add);
    const rows = await addRows(db, sources, add);
    return { totals: { rows, files, missing_files: missing.length }, missing };
  });
}

async function stillNeeded(owner: Db, missing: MediaFile[]): Promise<string[]> {
  if (missing.length === 0) return [];
  const uuids = missing.map(({ uuid }) => uuid);
  const rows = await owner
    .selectFrom('media')
    .select('uuid')
    .where(isAnyOf('uuid', uuids))
    .execute();
  const present = new Set(rows.map(({ uuid }) => uuid));
  return missing.filter(({ uuid }) => present.has(uuid)).map(({ key }) => key);
}

/** Writes the database as of one moment, and its files. It changes nothing, and migrates nothing. */
export async function backUp(
  settings: Settings,
  path: string,
  { release, signal }: BackupOptions,
): Promise<BackedUp> {
  const nothing = new BackupError(
    `There is nothing to back up: Parapet has never used ${placeOf(settings)}. Check DATA_DIR and DATABASE_URL.`,
  );
  if (!settings.databaseUrl && !hasEmbeddedDatabase(settings.dataDir)) throw nothing;
  const isReplacing = await holdsBackup(path);
  const identity = { release, key_check: await keyCheckOf(settings) };
  return withSite(settings, async (site) => {
    const { owner } = site.database;
    try {
      if ((await appliedMigrations(owner)).length === 0) throw nothing;
      await refuseNewerDatabase(owner);
      return await writeArchive(path, signal, async (add) => {
        const { totals, missing } = await addSnapshot(site, identity, add);
        const lostFiles = await stillNeeded(owner, missing);
        const isKept = isReplacing && lostFiles.length > 0;
        return { path: isKept ? `${path}.incomplete` : path, totals, lostFiles };
      });
    } catch (error) {
      if (error instanceof StartupError) throw error;
      const cause = signal.aborted ? 'it was interrupted' : messageOf(error).replace(/\.$/, '');
      throw new BackupError(`The backup failed: ${cause}. ${path} was not written.`);
    }
  });
}
