import { randomUUID } from 'node:crypto';
import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import type { Logger } from 'pino';
import { messageOf } from '../api/platform/error-codes';
import { StartupError, type Settings } from '../api/platform/settings/settings';
import { StorageFailure } from '../api/platform/storage/s3-client';
import type { Storage } from '../api/platform/storage/storage';

/** Unless the database, the files and the key are all elsewhere. */
export function requireWritableDataDir({ dataDir, databaseUrl, s3, secretKey }: Settings): void {
  if (databaseUrl && s3 && secretKey) return;
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    accessSync(dataDir, constants.W_OK);
  } catch (error) {
    const cause = messageOf(error);
    throw new StartupError(
      `Cannot keep data in ${dataDir} (${cause}). Set DATA_DIR to a folder that can be written.`,
    );
  }
}

/** Uses each permission that the bucket must grant. */
export async function requireUsableBucket({ s3 }: Settings, storage: Storage): Promise<void> {
  if (!s3) return;
  const key = `diagnostics/${randomUUID()}`;
  try {
    // First, as some stores make a bucket that is missing when it is written to.
    await storage.list('diagnostics');
    await storage.put(key, Buffer.from(key));
    await storage.read(key);
    await storage.remove(key);
  } catch (error) {
    if (!(error instanceof StorageFailure)) throw error;
    throw new StartupError(
      `Cannot keep files in the bucket ${s3.bucket} at ${s3.endpoint} (${error.reason}). Check the S3_ settings, and that the key may list, read, write and delete there.`,
    );
  }
}

/** No reason not to start: each is needed by one feature, and may be put there later. */
export function warnOfMissingPaths(settings: Settings, log: Logger): void {
  const paths = {
    MMDB_PATH: settings.mmdbPath,
    CHROMIUM_PATH: settings.chromiumPath,
    NMAP_PATH: settings.scanners.nmap,
    NUCLEI_PATH: settings.scanners.nuclei,
    NUCLEI_TEMPLATES_PATH: settings.nucleiTemplatesPath,
    TSUNAMI_PATH: settings.scanners.tsunami,
  };
  for (const [name, path] of Object.entries(paths))
    if (path && isAbsolute(path) && !existsSync(path))
      log.warn(`${name} names ${path}, which does not exist`);
}
