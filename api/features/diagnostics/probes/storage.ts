import { randomBytes, randomUUID } from 'node:crypto';
import { codeOf } from '../../../platform/error-codes';
import { StorageFailure } from '../../../platform/storage/s3-client';
import { failed, passed, type Probe } from '../verdict';

const REMEDY =
  'Make "media" in DATA_DIR a folder that the user who runs Parapet may write to, on a volume that is mounted read-write.';
const S3_REMEDY =
  'Check S3_ENDPOINT, S3_BUCKET and S3_REGION, and that the key may list the bucket and read, write and delete its objects.';

export const storageProbe: Probe = {
  name: 'Storage',
  method: 'Writes a file, reads it and deletes it.',
  async run({ storage, settings }) {
    const remedy = settings.s3 ? S3_REMEDY : REMEDY;
    const [key, bytes] = [`diagnostics/${randomUUID()}`, randomBytes(4096)];
    await storage.put(key, bytes);
    const read = await storage.read(key).finally(() => storage.remove(key));
    if (!read?.equals(bytes)) return failed('A file was not read back as it was written.', remedy);
    if (await storage.read(key)) return failed('A deleted file is still there.', remedy);
    return passed('A file was written, read back unchanged and deleted.');
  },
  remedyFor(error) {
    if (error instanceof StorageFailure) return S3_REMEDY;
    return ['ENOSPC', 'EDQUOT'].includes(codeOf(error))
      ? 'The disk that holds DATA_DIR is full. Free some space on it.'
      : REMEDY;
  },
};
