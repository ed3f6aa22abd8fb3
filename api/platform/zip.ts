import { Zip, ZipDeflate } from 'fflate';

export interface ZipEntry {
  name: string;
  content: AsyncIterable<string> | (string | Uint8Array)[];
}

/** Without ZIP64, which the library does not write, an archive ends at these. */
const MAX_BYTES = 2 ** 32 - 2 ** 24;
const MAX_ENTRIES = 65_535;

/** A ZIP archive, made only as fast as it is read. */
export async function* zipOf(entries: AsyncIterable<ZipEntry>): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  let [written, count] = [0, 0];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    written += bytes.length;
    ready.push(bytes);
  });
  for await (const { name, content } of entries) {
    const file = new ZipDeflate(name, { level: 3 });
    zip.add(file);
    count += 1;
    let read = 0;
    for await (const part of content) {
      const bytes = Buffer.from(part);
      read += bytes.length;
      if (Math.max(read, written) > MAX_BYTES || count > MAX_ENTRIES)
        throw new Error('An archive cannot pass 4 GB or 65,535 files.');
      if (bytes.length > 0) file.push(bytes);
      yield* ready.splice(0);
    }
    file.push(new Uint8Array(), true);
  }
  zip.end();
  yield* ready;
}
