import { existsSync, statfsSync } from 'node:fs';
import { join } from 'node:path';
import type { PoolConfig } from 'pg';
import { StartupError } from '../settings/settings';
import { lockDirectory } from './directory-lock';
import { messageOf } from '../error-codes';
import { PgliteSocket } from './pglite-socket';
import { PgliteThread } from './pglite-thread';

export interface EmbeddedServer {
  poolConfig: PoolConfig;
  /** Ends its thread, which gives back all of its memory. The next connection starts another. */
  rest(): Promise<void>;
  stop(): Promise<void>;
}

const FOLDER = 'database';
/** A new database, or two files of its log. */
const NEEDED_TO_START_MB = 48;
/** Each attempt costs a second or so of processor time. */
const RETRY_AFTER_MS = 3000;

export function hasEmbeddedDatabase(dataDir: string): boolean {
  return existsSync(join(dataDir, FOLDER));
}

/** PGlite does not say why it could not start, so the disk is looked at. */
async function startThread(dataDir: string): Promise<PgliteThread> {
  try {
    return await PgliteThread.start(join(dataDir, FOLDER));
  } catch (error) {
    const { bavail, bsize } = statfsSync(dataDir);
    const freeMb = Math.floor((bavail * bsize) / 2 ** 20);
    const failure = `The embedded database in ${dataDir} cannot start`;
    if (freeMb >= NEEDED_TO_START_MB) {
      throw new StartupError(
        `${failure} (${messageOf(error)}). If its files are damaged, restore a backup into another DATA_DIR.`,
      );
    }
    const message = `${failure}: its disk is full, with ${freeMb} MB free.`;
    throw Object.assign(new StartupError(message), { code: 'ENOSPC' });
  }
}

/**
 * Starts PGlite on its own thread, holding the data directory's lock until it stops. After a crash
 * the next connection starts it again, as PostgreSQL's postmaster would.
 */
export async function startEmbeddedServer(dataDir: string): Promise<EmbeddedServer> {
  const unlock = lockDirectory(dataDir);
  let latest = startThread(dataDir);
  try {
    await latest;
  } catch (error) {
    unlock();
    throw error;
  }

  let retryAt = 0;
  const restart = (): Promise<PgliteThread> =>
    startThread(dataDir).finally(() => (retryAt = Date.now() + RETRY_AFTER_MS));
  // Each call waits for the one before, so two threads never have the files open.
  const running = (): Promise<PgliteThread> =>
    (latest = latest.then(
      (thread) => (thread.hasEnded ? restart() : thread),
      (error: Error) => (Date.now() < retryAt ? Promise.reject(error) : restart()),
    ));

  const rest = async (): Promise<void> => {
    const thread = await latest.catch(() => undefined);
    await thread?.stop();
  };

  return {
    poolConfig: {
      max: 1,
      idleTimeoutMillis: 0,
      ssl: false,
      user: 'postgres',
      stream: () => new PgliteSocket(running),
    },
    rest,
    async stop() {
      await rest();
      unlock();
    },
  };
}
