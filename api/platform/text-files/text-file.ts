import { bytesOf, checkSize, firstBytesOf, unzippedBytesOf, type ReadBytes } from './bytes';
import { decode, encodingOf } from './encodings';
import { UndecodableFile } from './undecodable';

export interface TextFile {
  /** The beginning, from the first character that is not white space: enough to tell the format. */
  head: string;
  /** The whole text, without its byte-order mark. Each call starts again. */
  chunks(): AsyncGenerator<string>;
}

const HEAD_LENGTH = 64 * 1024;

/** Past this size only a plausible ratio is unpacked, so that a tiny file cannot cost minutes. */
const ALWAYS_UNPACKED_BYTES = 200 * 1024 * 1024;
const MAX_UNPACKING_RATIO = 100;

/** Tabs, line ends and the escape that colours console output all occur in text. */
// eslint-disable-next-line no-control-regex -- control characters are what it looks for
const BINARY_CHARACTER = /[^\P{Cc}\t\n\f\r\u001b]/gu;
const MAX_BINARY_SHARE = 0.03;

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
