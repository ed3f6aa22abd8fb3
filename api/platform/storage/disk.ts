import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { codeOf } from '../error-codes';
import { checkedKey, isKey, type Storage, type StoredFile } from './storage';

function unlessMissing(error: unknown): undefined {
  if (codeOf(error) === 'ENOENT') return undefined;
  throw error;
}

export function diskStorage(root: string): Storage {
  const pathOf = (key: string): string => join(root, checkedKey(key));
  return {
    async put(key, bytes) {
      const path = pathOf(key);
      const partial = `${path}.partial`;
      await mkdir(dirname(path), { recursive: true, mode: 0o700 });
      try {
        await writeFile(partial, bytes, { mode: 0o600, flush: true });
        await rename(partial, path);
      } finally {
        await rm(partial, { force: true });
      }
    },
    read: (key) => readFile(pathOf(key)).catch(unlessMissing),
    remove: (key) => rm(pathOf(key), { force: true }),
    removeFolder: (folder) => rm(pathOf(folder), { recursive: true, force: true }),
    async list(folder) {
      const files: StoredFile[] = [];
      for (const name of (await readdir(pathOf(folder)).catch(unlessMissing)) ?? []) {
        const key = `${folder}/${name}`;
        const stats = isKey(key) ? await stat(pathOf(key)).catch(unlessMissing) : undefined;
        if (stats?.isFile()) files.push({ key, modifiedAt: stats.mtime.toISOString() });
      }
      return files;
    },
  };
}
