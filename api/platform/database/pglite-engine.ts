import {
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { z } from 'zod';

const extensions = { pg_trgm };

// PGlite starts with -F (no fsync), and its fdatasync does nothing, hence wal_sync_method.
const startParams = [
  ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
  ...['fsync=on', 'wal_sync_method=fsync', 'work_mem=16MB', 'max_wal_size=256MB'].flatMap(
    (setting) => ['-c', setting],
  ),
];

const nodeFilesystem = z.object({
  NODEFS: z.object({
    stream_ops: z.custom<Record<string, unknown>>((value) => typeof value === 'object'),
  }),
});

/** Emscripten's Node filesystem has no fsync, so PostgreSQL's calls would reach no disk. */
function connectFsync(engine: PGlite, sync: (descriptor: number) => void): void {
  const { stream_ops: operations } = nodeFilesystem.parse(engine.Module).NODEFS;
  operations.fsync = (stream: { nfd?: number }): number => {
    if (stream.nfd !== undefined) sync(stream.nfd);
    return 0;
  };
}

/** How PGlite leaves its main loop after an ordinary SQL error. */
const ordinaryError = z.object({ status: z.literal(100) });

/**
 * After a PANIC, as when the log finds the disk full, PGlite would carry on with its memory in
 * disorder. PostgreSQL relies on stopping there, and recovering from the log. `stop` must not return.
 */
export function onCrash(engine: PGlite, stop: () => never): void {
  const { Module: program } = engine;
  const step = program._PostgresMainLoopOnce;
  program._PostgresMainLoopOnce = (): void => {
    try {
      step();
    } catch (error) {
      if (!ordinaryError.safeParse(error).success) stop();
      throw error;
    }
  };
}

function syncPath(path: string): void {
  const descriptor = openSync(path, 'r+');
  fsyncSync(descriptor);
  closeSync(descriptor);
}

/** Builds the cluster beside its final place, so that an interrupted first start leaves none. */
async function initialise(directory: string): Promise<void> {
  const staging = join(dirname(directory), 'database.new');
  rmSync(staging, { recursive: true, force: true });
  const engine = await PGlite.create(staging, { extensions });
  await engine.close();
  for (const entry of readdirSync(staging, { recursive: true, withFileTypes: true })) {
    if (entry.isFile()) syncPath(join(entry.parentPath, entry.name));
  }
  renameSync(staging, directory);
}

/** Opens the embedded PostgreSQL so that a commit is on disk before it is acknowledged. */
export async function openEngine(
  directory: string,
  sync: (descriptor: number) => void = fsyncSync,
): Promise<PGlite> {
  if (!existsSync(directory)) await initialise(directory);
  const engine = await PGlite.create(directory, { extensions, startParams });
  connectFsync(engine, sync);
  return engine;
}
