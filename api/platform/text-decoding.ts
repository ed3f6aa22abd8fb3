import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import iconv from 'iconv-lite';

/** The file cannot be read as text. The message names the cause, for the person who sent it. */
export class UndecodableFile extends Error {}

export interface TextFile {
  /** The beginning, from the first character that is not white space: enough to tell the format. */
  head: string;
  /** The whole text, without its byte-order mark. Each call starts again. */
  chunks(): AsyncGenerator<string>;
}

type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'utf-32le' | 'utf-32be' | 'windows-1252';

type ReadBytes = () => AsyncGenerator<Buffer>;

const HEAD_LENGTH = 64 * 1024;

/** Past this size only a plausible ratio is unpacked, so that a tiny file cannot cost minutes. */
const ALWAYS_UNPACKED_BYTES = 200 * 1024 * 1024;
const MAX_UNPACKING_RATIO = 100;

/** UTF-32 comes first, because its little-endian mark begins with that of UTF-16. */
const BYTE_ORDER_MARKS: [hex: string, encoding: Encoding][] = [
  ['fffe0000', 'utf-32le'],
  ['0000feff', 'utf-32be'],
  ['efbbbf', 'utf-8'],
  ['fffe', 'utf-16le'],
  ['feff', 'utf-16be'],
];

const BINARY_SIGNATURES: [hex: string, cause: string][] = [
  ['1f8b', 'compressed with gzip. Unpack it first'],
  ['fd377a585a00', 'compressed with xz. Unpack it first'],
  ['28b52ffd', 'compressed with Zstandard. Unpack it first'],
  ['425a6839314159', 'compressed with bzip2. Unpack it first'],
  ['377abcaf271c', 'a 7-Zip archive. Unpack it first'],
  ['504b0304', 'a zip archive or an Office document. Unpack it, or save it as text'],
  ['d0cf11e0', 'an old or password-protected Office document. Save it as .xlsx or as text'],
  ['255044462d', 'a PDF document, not text'],
];

/** Tabs, line ends and the escape that colours console output all occur in text. */
// eslint-disable-next-line no-control-regex -- control characters are what it looks for
const BINARY_CHARACTER = /[^\P{Cc}\t\n\f\r\u001b]/gu;
const MAX_BINARY_SHARE = 0.03;

function refusalFor(error: unknown): unknown {
  if (!(error instanceof Error && 'syscall' in error && 'code' in error)) return error;
  if (error.code === 'ENOENT' || error.code === 'ENOTDIR') {
    return new UndecodableFile('The file does not exist.');
  }
  const cause = error.code === 'EACCES' ? 'permission denied' : String(error.code);
  return new UndecodableFile(`The file cannot be read: ${cause}.`);
}

/** Returns the size of a file that can be read and is within the limit. */
async function checkSize(path: string, maxBytes: number): Promise<number> {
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

async function* bytesOf(path: string): AsyncGenerator<Buffer> {
  try {
    yield* createReadStream(path);
  } catch (error) {
    throw refusalFor(error);
  }
}

async function* unzippedBytesOf(path: string, maxBytes: number): AsyncGenerator<Buffer> {
  const gunzip = createGunzip({ chunkSize: HEAD_LENGTH });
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

async function firstBytesOf(read: ReadBytes): Promise<Buffer> {
  for await (const bytes of read()) return bytes;
  return Buffer.alloc(0);
}

async function* decode(read: ReadBytes, encoding: Encoding): AsyncGenerator<string> {
  const decoder = iconv.getDecoder(encoding);
  for await (const bytes of read()) yield decoder.write(bytes);
  yield decoder.end() ?? '';
}

/** Mostly Latin text in UTF-16 has a zero in every other byte, which gives away the order. */
function unmarkedUtf16(bytes: Buffer): Encoding | undefined {
  const pairs = bytes.length / 2;
  const evenZeros = bytes.filter((byte, index) => byte === 0 && index % 2 === 0).length;
  const oddZeros = bytes.filter((byte, index) => byte === 0 && index % 2 === 1).length;
  if (oddZeros > pairs / 2 && evenZeros < pairs / 10) return 'utf-16le';
  if (evenZeros > pairs / 2 && oddZeros < pairs / 10) return 'utf-16be';
  return undefined;
}

async function isValidUtf8(read: ReadBytes): Promise<boolean> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  try {
    for await (const bytes of read()) decoder.decode(bytes, { stream: true });
    decoder.decode();
    return true;
  } catch (error) {
    if (error instanceof TypeError) return false;
    throw error;
  }
}

/** Past this lead, reading on would only cost time. */
const DECISIVE_BALANCE = 50_000;

/** A stray byte, such as one from a captured response, must not garble every other accent. */
async function isMostlyUtf8(read: ReadBytes): Promise<boolean> {
  let balance = 0;
  for await (const text of decode(read, 'utf-8')) {
    for (const character of text.replace(/\p{ASCII}+/gu, '')) {
      balance += character === '\ufffd' ? -1 : 1;
    }
    if (Math.abs(balance) > DECISIVE_BALANCE) break;
  }
  return balance > 0;
}

async function encodingOf(read: ReadBytes): Promise<Encoding> {
  const bytes = await firstBytesOf(read);
  const start = bytes.toString('hex', 0, 8);
  const binary = BINARY_SIGNATURES.find(([hex]) => start.startsWith(hex));
  if (binary) throw new UndecodableFile(`The file is ${binary[1]}.`);

  const marked = BYTE_ORDER_MARKS.find(([hex]) => start.startsWith(hex));
  const evident = marked?.[1] ?? unmarkedUtf16(bytes);
  if (evident) return evident;
  // The only accent may be on the last line, so the beginning cannot decide this.
  return (await isValidUtf8(read)) || (await isMostlyUtf8(read)) ? 'utf-8' : 'windows-1252';
}

async function headOf(chunks: AsyncIterable<string>): Promise<string> {
  let head = '';
  for await (const chunk of chunks) {
    head = (head + chunk).trimStart();
    if (head.length >= HEAD_LENGTH) break;
  }
  return head.slice(0, HEAD_LENGTH);
}

/** Opens a user's file as text, whichever way their editor, shell or spreadsheet encoded it. */
export async function openTextFile(
  path: string,
  maxBytes: number,
  { unzips = false } = {},
): Promise<TextFile> {
  const size = await checkSize(path, maxBytes);
  const maxUnpacked = Math.min(
    maxBytes,
    Math.max(ALWAYS_UNPACKED_BYTES, size * MAX_UNPACKING_RATIO),
  );
  const plain: ReadBytes = () => bytesOf(path);
  const isZipped = unzips && (await firstBytesOf(plain)).toString('hex', 0, 2) === '1f8b';
  const read: ReadBytes = isZipped ? () => unzippedBytesOf(path, maxUnpacked) : plain;
  const encoding = await encodingOf(read);
  const head = await headOf(decode(read, encoding));
  if (head === '') throw new UndecodableFile('The file is empty.');
  const binaryCharacters = head.match(BINARY_CHARACTER)?.length ?? 0;
  if (binaryCharacters > head.length * MAX_BINARY_SHARE) {
    throw new UndecodableFile('The file is binary, not text.');
  }
  return { head, chunks: () => decode(read, encoding) };
}

/** Whether the file begins as a zip archive does, which an .xlsx workbook is. */
export async function isZipArchive(path: string, maxBytes: number): Promise<boolean> {
  await checkSize(path, maxBytes);
  return (await firstBytesOf(() => bytesOf(path))).toString('hex', 0, 4) === '504b0304';
}

/** The text with every line end as `\n`, also one that is cut in two by the end of a chunk. */
export async function* withPlainLineEnds(file: TextFile): AsyncGenerator<string> {
  let held = '';
  for await (const chunk of file.chunks()) {
    const text = held + chunk;
    held = /\r{1,2}$/.exec(text.slice(-2))?.[0] ?? '';
    yield text.slice(0, text.length - held.length).replace(/\r{1,2}\n|\r/g, '\n');
  }
  if (held) yield '\n';
}
