import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ROOT } from './checkout.js';

/**
 * SeaweedFS's program, on PATH or where .ci/run installs it.
 * @returns {string | undefined}
 */
export function findWeed() {
  const folders = [
    ...(process.env.PATH ?? '').split(delimiter),
    join(ROOT, '.cache/seaweedfs/bin'),
  ];
  return folders.map((folder) => join(folder, 'weed')).find(existsSync);
}
