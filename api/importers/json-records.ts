import type { TextFile } from '../platform/text-files/text-file';
import {
  describeLimit,
  JsonSplitter,
  type JsonLayout,
  type JsonPiece,
  type RecordLimit,
} from './json-splitter';
import { UnreadableFile, type RejectedRow } from './report';

export type JsonRecord = { row: number; value: unknown } | RejectedRow;

/** Looks past the bracket, because log lines start with one too. */
const ARRAY_START = /^\[\s*([{[\]"]|null|-?\d+\s*[,\]]|$)/;
/** An object whose second line carries on with a key, where JSON lines would start a new object. */
const SPREAD_OBJECT_START = /^\{[^\r\n]*[\r\n]\s*"/;

export function startsAsJson(head: string): boolean {
  return /^\{\s*("|\}|$)/.test(head) || ARRAY_START.test(head);
}

/** Also true for JSON lines below a banner or log lines, as `2>&1` leaves them. */
export function holdsJson(head: string): boolean {
  return startsAsJson(head) || /^\{"/m.test(head);
}

function layoutOf(head: string): JsonLayout {
  return ARRAY_START.test(head) || SPREAD_OBJECT_START.test(head) ? 'spread' : 'lines';
}

async function* piecesOf(file: TextFile, splitter: JsonSplitter): AsyncGenerator<JsonPiece> {
  for await (const chunk of file.chunks()) yield* splitter.write(chunk);
  yield* splitter.end();
}

function parse(text: string, line: number, row: number, layout: JsonLayout): JsonRecord {
  try {
    return { row, value: JSON.parse(text) };
  } catch {
    if (layout === 'lines') return { row, reason: 'The line is not valid JSON.' };
    // Without line ends to go by, there is no telling where the next record starts.
    throw new UnreadableFile(`The JSON is malformed in the record that starts at line ${line}.`);
  }
}

/** Streams the records of JSON lines, of JSON arrays, or of objects written one after another. */
export async function* readJsonRecords(
  file: TextFile,
  limit?: RecordLimit,
): AsyncGenerator<JsonRecord, void> {
  const layout = layoutOf(file.head);
  let position = 0;
  for await (const { line, text } of piecesOf(file, new JsonSplitter(layout, limit))) {
    position += 1;
    const row = layout === 'lines' ? line : position;
    yield text === undefined
      ? { row, reason: `The record is larger than ${describeLimit(limit)}.` }
      : parse(text, line, row, layout);
  }
}
