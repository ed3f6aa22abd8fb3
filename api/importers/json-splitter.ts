import { UnreadableFile } from './report';

/** `lines` holds each record on one line. `spread` is arrays and pretty-printed objects. */
export type JsonLayout = 'lines' | 'spread';

export interface JsonPiece {
  /** Where it starts, counted from 1. */
  line: number;
  /** Undefined when it is over the limit. */
  text: string | undefined;
}

/** Parsing a record is one synchronous step, and many small values cost more than one long text. */
export interface RecordLimit {
  megabytes: number;
  values: number;
}

const USUAL_LIMIT: RecordLimit = { megabytes: 16, values: 50_000 };
/** For a format whose one record is all that was found on a site. */
export const SITE_LIMIT: RecordLimit = { megabytes: 32, values: 1_000_000 };

export function describeLimit({ megabytes, values } = USUAL_LIMIT): string {
  return `${megabytes} MB or ${values.toLocaleString('en')} values`;
}

const MAX_DEPTH = 100;

const PLAIN_TEXT = /[^"\\\r\n]*/y;

/** Most of a file is inside strings, which need not be walked a character at a time. */
function endOfPlainText(chunk: string, start: number): number {
  PLAIN_TEXT.lastIndex = start;
  PLAIN_TEXT.test(chunk);
  return PLAIN_TEXT.lastIndex;
}

/** What the top-level array allows next. */
type ArrayState = 'outside' | 'first-item' | 'item' | 'comma';

/**
 * Finds where each record of a JSON stream begins and ends, by following quotes and brackets.
 * Whether a record is valid is left to `JSON.parse`, which then never sees more than one.
 */
export class JsonSplitter {
  private line = 1;
  private previous = '';
  private array: ArrayState = 'outside';

  private inRecord = false;
  private recordLine = 0;
  private recordText: string | undefined = '';
  /** Not an object or an array, so no bracket will end it. */
  private isBare = false;
  private depth = 0;
  private values = 0;
  private inString = false;
  private isEscaped = false;
  private lastWasCut = false;

  constructor(
    private readonly layout: JsonLayout,
    private readonly limit = USUAL_LIMIT,
  ) {}

  *write(chunk: string): Generator<JsonPiece> {
    let start = 0;
    for (let index = 0; index < chunk.length; index += 1) {
      const character = chunk.charAt(index);
      if (this.inRecord && this.endsBefore(character)) {
        yield this.finish(chunk.slice(start, index));
      }
      if (!this.inRecord && this.startsRecord(character)) {
        this.begin(character);
        start = index;
      }
      if (this.inRecord && this.endsWith(character)) {
        yield this.finish(chunk.slice(start, index + 1));
      }
      if (character === '\r' || (character === '\n' && this.previous !== '\r')) this.line += 1;
      this.previous = character;
      if (this.inRecord && this.inString && !this.isEscaped)
        index = endOfPlainText(chunk, index + 1) - 1;
    }
    if (this.inRecord) this.keep(chunk.slice(start));
  }

  *end(): Generator<JsonPiece> {
    const last = this.inRecord ? this.finish('') : undefined;
    if (this.array !== 'outside') this.refuseTruncated('the JSON array is not closed');
    if (this.lastWasCut) {
      this.refuseTruncated(`the last record, at line ${this.recordLine}, is cut off`);
    }
    if (last) yield last;
  }

  private startsRecord(character: string): boolean {
    // Joining files leaves byte-order marks between records, and `trim` counts them as space.
    if (character.trim() === '') return false;
    if (this.layout === 'lines') return character !== ',';
    if (this.array === 'outside') {
      if (character === '{') return true;
      if (character !== '[') this.refuseMalformed('expected an object or an array');
      this.array = 'first-item';
    } else if (character === ']' && this.array !== 'item') {
      this.array = 'outside';
    } else if (this.array === 'comma') {
      if (character !== ',') this.refuseMalformed('expected a comma or the end of the array');
      this.array = 'item';
    } else {
      if (character === ',' || character === ']') this.refuseMalformed('a comma too many');
      this.array = 'comma';
      return true;
    }
    return false;
  }

  private begin(character: string): void {
    this.inRecord = true;
    this.recordLine = this.line;
    this.recordText = '';
    // Among JSON lines, a square bracket starts a log line such as "[INF] …".
    this.isBare = character !== '{' && (character !== '[' || this.layout === 'lines');
    this.depth = 0;
    this.values = 0;
    this.inString = false;
    this.isEscaped = false;
  }

  private endsBefore(character: string): boolean {
    const isLineEnd = character === '\n' || character === '\r';
    if (this.layout === 'lines') return isLineEnd;
    if (isLineEnd && this.inString) this.refuseMalformed('a string is not closed');
    return this.isBare && !this.inString && (character === ',' || character === ']');
  }

  private endsWith(character: string): boolean {
    if (this.isEscaped) {
      this.isEscaped = false;
    } else if (character === '"') {
      this.inString = !this.inString;
    } else if (this.inString) {
      this.isEscaped = character === '\\';
    } else if (this.isBare) {
      return false;
    } else if (character === ',') {
      this.values += 1;
    } else if (character === '{' || character === '[') {
      this.depth += 1;
      this.values += 1;
      if (this.depth > MAX_DEPTH) this.refuseNesting();
    } else if (character === '}' || character === ']') {
      this.depth -= 1;
      return this.depth === 0;
    }
    return false;
  }

  private keep(text: string): void {
    if (this.recordText === undefined) return;
    const length = this.recordText.length + text.length;
    const fits = length <= this.limit.megabytes * 1024 * 1024 && this.values <= this.limit.values;
    this.recordText = fits ? this.recordText + text : undefined;
  }

  private finish(rest: string): JsonPiece {
    this.keep(rest);
    this.inRecord = false;
    this.lastWasCut = this.depth > 0;
    return { line: this.recordLine, text: this.recordText };
  }

  private refuseMalformed(cause: string): never {
    throw new UnreadableFile(`The JSON is malformed at line ${this.line}: ${cause}.`);
  }

  private refuseNesting(): never {
    throw new UnreadableFile(
      `The JSON is nested more than ${MAX_DEPTH} levels deep at line ${this.line}.`,
    );
  }

  private refuseTruncated(cause: string): never {
    throw new UnreadableFile(
      `The file is truncated: ${cause}. The scan or the copy was probably interrupted.`,
    );
  }
}
