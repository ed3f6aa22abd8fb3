import { randomBytes, randomUUID } from 'node:crypto';
import { codeOf } from '../../../platform/outbound/failure';
import { failed, passed, type Probe } from '../verdict';

const REMEDY =
  'Make "media" in DATA_DIR a folder that the user who runs Parapet may write to, on a volume that is mounted read-write.';

export const storageProbe: Probe = {
  name: 'Storage',
  method: 'Writes a file, reads it and deletes it.',
  async run({ storage }) {
    const [key, bytes] = [`diagnostics/${randomUUID()}`, randomBytes(4096)];
    await storage.put(key, bytes);
    const read = await storage.read(key).finally(() => storage.remove(key));
    if (!read?.equals(bytes)) return failed('A file was not read back as it was written.', REMEDY);
    if (await storage.read(key)) return failed('A deleted file is still there.', REMEDY);
    return passed('A file was written, read back unchanged and deleted.');
  },
  remedyFor: (error) =>
    ['ENOSPC', 'EDQUOT'].includes(codeOf(error))
      ? 'The disk that holds DATA_DIR is full. Free some space on it.'
      : REMEDY,
};
