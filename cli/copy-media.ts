import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { readSettings, StartupError } from '../api/platform/settings/settings';
import { diskStorage } from '../api/platform/storage/disk';
import { openStorage } from '../api/platform/storage/open';
import { StorageFailure } from '../api/platform/storage/s3-client';
import { isKey, type Storage } from '../api/platform/storage/storage';
import { requireUsableBucket } from './preconditions';

const AT_ONCE = 4;

/** False for a file that was deleted meanwhile. */
async function copyFile(from: Storage, to: Storage, key: string): Promise<boolean> {
  const bytes = await from.read(key);
  if (!bytes) return false;
  await to.put(key, bytes);
  if ((await to.read(key))?.equals(bytes)) return true;
  await to.remove(key);
  throw new StorageFailure(`${key} was not read back as it was written`);
}

/** Copies DATA_DIR/media into the bucket. A stored file never changes, so one that is there already is skipped. */
export async function copyMedia(): Promise<number> {
  const settings = readSettings(process.env);
  if (!settings.s3)
    throw new StartupError(
      'There is no bucket to copy to. Set S3_ENDPOINT, S3_BUCKET and its keys.',
    );
  const root = join(settings.dataDir, 'media');
  const folders = await readdir(root, { withFileTypes: true }).catch(() => {
    throw new StartupError(
      `Cannot read ${root}. Set DATA_DIR to the folder that Parapet has used.`,
    );
  });
  const [disk, bucket] = [diskStorage(root), openStorage(settings)];
  await requireUsableBucket(settings, bucket);

  let [copied, present] = [0, 0];
  try {
    for (const { name } of folders.filter((entry) => !entry.isFile() && isKey(entry.name))) {
      const known = new Set((await bucket.list(name)).map(({ key }) => key));
      const files = (await disk.list(name)).filter(({ key }) => !key.endsWith('.partial'));
      await pLimit(AT_ONCE).map(files, async ({ key }) => {
        if (known.has(key)) present += 1;
        else if (await copyFile(disk, bucket, key)) copied += 1;
      });
    }
  } catch (error) {
    if (!(error instanceof StorageFailure)) throw error;
    throw new StartupError(`The copy stopped (${error.reason}). Run it again to go on from there.`);
  }
  console.log(
    `Copied and read back: ${copied}. Already in the bucket: ${present}. ${root} is unchanged.`,
  );
  return 0;
}
