import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { tryLock } from 'fs-native-extensions';
import { StartupError } from '../settings/settings';

/**
 * PGlite does not lock its files, and two writers corrupt them silently. The operating system
 * drops this lock when the process dies, so a crash never leaves it stale.
 */
export function lockDirectory(directory: string): () => void {
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  const descriptor = openSync(join(directory, 'parapet.lock'), 'a');
  if (!tryLock(descriptor)) {
    closeSync(descriptor);
    throw new StartupError(
      `Another Parapet process is using ${directory}. Stop it, or set DATA_DIR to another folder.`,
    );
  }
  return () => closeSync(descriptor);
}
