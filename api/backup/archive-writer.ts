import { randomBytes } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { pack } from 'tar-stream';
import { Checksum } from './checksum';
import { SUMMARY, type Entry, type Totals } from './format';

/** Resolves when the archive can take more. */
export type AddEntry = (entry: Entry) => Promise<void>;

export function jsonEntry(name: string, value: object): Entry {
  return { name, bytes: Buffer.from(`${JSON.stringify(value, null, 2)}\n`) };
}

/** Makes a rename survive a power cut, on the systems that can. */
async function syncFolder(path: string): Promise<void> {
  const folder = await open(path).catch(() => undefined);
  await folder?.sync().catch(() => undefined);
  await folder?.close();
}

/** Writes what `fill` adds, and then the summary. The file gets its name, which `fill` settles, only when it is on disk whole. */
export async function writeArchive<Filled extends { totals: Totals; path: string }>(
  path: string,
  signal: AbortSignal,
  fill: (add: AddEntry) => Promise<Filled>,
): Promise<Filled> {
  const partial = `${path}.${randomBytes(4).toString('hex')}.partial`;
  const tar = pack();
  const checksum = new Checksum();
  const file = createWriteStream(partial, { flags: 'wx', mode: 0o600, flush: true });
  const closed = new Promise<void>((resolve) => file.once('close', resolve));
  let failure: Error | undefined;
  let interrupt: ((error: Error) => void) | undefined;
  const written = pipeline(tar, createGzip({ level: 3 }), file, { signal }).catch(
    (error: Error) => {
      failure = error;
      interrupt?.(error);
    },
  );
  const append: AddEntry = ({ name, bytes }) =>
    new Promise((resolve, reject) => {
      if (failure) throw failure;
      interrupt = reject;
      // An entry fails only when the pipeline does, which has the better cause.
      const stream = tar.entry({ name, mode: 0o600 }, bytes, (error) => error ?? resolve());
      stream.on('error', () => undefined);
    });

  try {
    const filled = await fill((entry) => {
      checksum.add(entry);
      return append(entry);
    });
    await append(jsonEntry(SUMMARY, { ...filled.totals, sha256: checksum.finish() }));
    tar.finalize();
    await written;
    if (failure) throw failure;
    await rename(partial, filled.path);
    await syncFolder(dirname(path));
    return filled;
  } catch (error) {
    file.destroy();
    await closed;
    await rm(partial, { force: true });
    throw error;
  }
}
