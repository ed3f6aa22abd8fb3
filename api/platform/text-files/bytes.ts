import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { UndecodableFile } from './undecodable';

export type ReadBytes = () => AsyncGenerator<Buffer>;

/** As a plain file is read, so that the first chunk tells as much of the encoding. */
const CHUNK_BYTES = 64 * 1024;

function refusalFor(error: unknown): unknown {
  if (!(error instanceof Error && 'syscall' in error && 'code' in error)) return error;
  if (error.code === 'ENOENT' || error.code === 'ENOTDIR') {
    return new UndecodableFile('The file does not exist.');
  }
  const cause = error.code === 'EACCES' ? 'permission denied' : String(error.code);
  return new UndecodableFile(`The file cannot be read: ${cause}.`);
}

/** Returns the size of a file that can be read and is within the limit. */
export async function checkSize(path: string, maxBytes: number): Promise<number> {
  const stats = await stat(path).catch((error: unknown) => {
    throw refusalFor(error);
  });
  if (stats.isDirectory()) throw new UndecodableFile('That is a folder, not a file.');
  // The file is read more than once, which a pipe does not allow.
  if (!stats.isFile()) throw new UndecodableFile('That is a pipe or a device, not a file.');
  if (stats.size > maxBytes) {
    throw new UndecodableFile(`The file is larger than the limit of ${maxBytes / 1024 / 1024} MB.`);
  }
  return stats.size;
}

export async function* bytesOf(path: string): AsyncGenerator<Buffer> {
  try {
    yield* createReadStream(path);
  } catch (error) {
    throw refusalFor(error);
  }
}

export async function* unzippedBytesOf(path: string, maxBytes: number): AsyncGenerator<Buffer> {
  const gunzip = createGunzip({ chunkSize: CHUNK_BYTES });
  // A failure of either stream ends the loop below.
  const unzipped: AsyncIterable<Buffer> = pipeline(bytesOf(path), gunzip, () => undefined);
  let size = 0;
  try {
    for await (const bytes of unzipped) {
      size += bytes.length;
      if (size > maxBytes) break;
      yield bytes;
    }
  } catch (error) {
    if (error instanceof UndecodableFile) throw error;
    throw new UndecodableFile('The file is compressed with gzip, and is damaged or cut short.');
  }
  if (size > maxBytes)
    throw new UndecodableFile(
      `The file unpacks to more than ${Math.floor(maxBytes / 1024 / 1024)} MB.`,
    );
}

export async function firstBytesOf(read: ReadBytes): Promise<Buffer> {
  for await (const bytes of read()) return bytes;
  return Buffer.alloc(0);
}

/** Whether the file begins as a zip archive does, which an .xlsx workbook is. */
export async function isZipArchive(path: string, maxBytes: number): Promise<boolean> {
  await checkSize(path, maxBytes);
  return (await firstBytesOf(() => bytesOf(path))).toString('hex', 0, 4) === '504b0304';
}
