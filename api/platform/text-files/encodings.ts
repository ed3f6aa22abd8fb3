import iconv from 'iconv-lite';
import { firstBytesOf, type ReadBytes } from './bytes';
import { UndecodableFile } from './undecodable';

type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'utf-32le' | 'utf-32be' | 'windows-1252';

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

export async function* decode(read: ReadBytes, encoding: Encoding): AsyncGenerator<string> {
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

export async function encodingOf(read: ReadBytes): Promise<Encoding> {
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
