import { setFlagsFromString } from 'node:v8';
import { openDatabase } from '../api/platform/database/database';
import { createLog } from '../api/platform/logging';
import type { Settings } from '../api/platform/settings/settings';
import { requireWritableDataDir } from './preconditions';
import type { RunningServer, ServerOptions } from './server';

/** Starts the tiers of one role, or all of them. It listens only once migrated and seeded. */
export async function startServer(
  settings: Settings,
  options: ServerOptions = {},
): Promise<RunningServer> {
  // Left alone, V8 lets the heap grow to four times what is in use, which a large feed soon fills.
  setFlagsFromString('--heap-growing-percent=50');
  const hasDatabase = options.role !== 'gateway';
  if (hasDatabase) requireWritableDataDir(settings);
  const log = createLog(settings, options.role);
  // The embedded database starts on its own thread, in about the time that the code takes to load.
  const [database, { runServer }] = await Promise.all([
    hasDatabase ? openDatabase(settings, log) : undefined,
    import('./server'),
  ]);
  return runServer(settings, options, log, database);
}
