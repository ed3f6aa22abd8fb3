import { CsvError, parse } from 'csv-parse/sync';
import { invalid } from './errors';
import { openTextFile, UndecodableFile } from './text-decoding';

export interface CsvColumnNames {
  required: string[];
  optional: string[];
}

export interface CsvRow {
  /** The line of the file on which the row starts, counted from 1. */
  row: number;
  /** Keyed by the names that were asked for. An optional column that the file lacks has no key. */
  values: Record<string, string>;
}

interface Line {
  number: number;
  cells: string[];
}

interface Header {
  delimiter: string;
  line: Line;
  /** The wanted columns that it has. */
  found: string[];
}

/** The file is parsed in one go, which these keep brief. */
export const MAX_CSV_BYTES = 5 * 1024 * 1024;
const MAX_LINES = 50_000;

const DELIMITERS = [',', ';', '\t'];
const MAX_ROWS_ABOVE_HEADER = 50;

/** Left by copying from a Markdown page. The opening fence counts as a title above the header. */
const CLOSING_FENCE = /\n```\s*$/;

async function readText(path: string): Promise<string> {
  try {
    const file = await openTextFile(path, MAX_CSV_BYTES);
    let text = '';
    for await (const chunk of file.chunks()) text += chunk;
    return text
      .replace(/\r{1,2}\n|\r/g, '\n')
      .replace(CLOSING_FENCE, '')
      .toWellFormed();
  } catch (error) {
    throw error instanceof UndecodableFile ? invalid('file', error.message) : error;
  }
}

/** Stops at a syntax error and says where, because a wrong delimiter causes such errors too. */
function parseLines(
  text: string,
  delimiter: string,
  maxRows: number,
): { lines: Line[]; brokenAt?: number } {
  const lines: Line[] = [];
  let number = 1;
  try {
    parse(text, {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      trim: true,
      to: maxRows,
      on_record: (cells, context) => {
        lines.push({ number, cells });
        number = context.lines + 1;
        return cells;
      },
    });
    return { lines };
  } catch (error) {
    if (error instanceof CsvError) return { lines, brokenAt: number };
    throw error;
  }
}

function keyOf(heading: string): string {
  return heading.toLowerCase().replace(/[\s_\-\p{Cf}]+/gu, '');
}

/** Excel names the delimiter on a first line such as `sep=;`. */
function delimitersFor(text: string): string[] {
  const declared = /^"?sep=([^\n"])/i.exec(text)?.[1];
  return declared ? [declared] : DELIMITERS;
}

function refuseQuotes(line: number): never {
  throw invalid('file', `Line ${line} has a quotation mark that is misplaced or never closed.`);
}

/** The row that names the most wanted columns, under whichever delimiter gives it the most. */
function findHeader(text: string, { required, optional }: CsvColumnNames): Header {
  const wanted = [...required, ...optional];
  const attempts = delimitersFor(text).map((delimiter) => ({
    delimiter,
    ...parseLines(text, delimiter, MAX_ROWS_ABOVE_HEADER + 1),
  }));
  const candidates = attempts.flatMap(({ delimiter, lines }) =>
    lines.map((line) => {
      const keys = line.cells.map(keyOf);
      return { delimiter, line, found: wanted.filter((name) => keys.includes(keyOf(name))) };
    }),
  );
  const [best] = candidates.sort(
    (first, second) =>
      second.found.length - first.found.length || first.line.number - second.line.number,
  );

  const missing = required.filter((name) => !best?.found.includes(name));
  if (best && missing.length === 0) return best;
  const names = missing.map((name) => `"${name}"`).join(', ');
  if (best?.found.length) {
    throw invalid('file', `The header on line ${best.line.number} has no column named ${names}.`);
  }
  const brokenAt = attempts[0]?.brokenAt;
  if (brokenAt) refuseQuotes(brokenAt);
  throw invalid('file', `The file has no header. Line 1 should name the columns, with ${names}.`);
}

function positionsOf({ line, found }: Header): [name: string, position: number][] {
  const keys = line.cells.map(keyOf);
  return found.map((name) => {
    const position = keys.indexOf(keyOf(name));
    if (position !== keys.lastIndexOf(keyOf(name))) {
      throw invalid('file', `The header on line ${line.number} has two columns named "${name}".`);
    }
    return [name, position];
  });
}

/** Takes off the quote that our own export puts before what a spreadsheet would run as a formula. */
function valueOf(cell: string): string {
  return cell.replace(/^'(?=\s*[=+\-@＝＋－＠]|[\t\n])/, '').trim();
}

function checkCells({ number, cells }: Line, header: Header): void {
  if (cells.some((cell) => cell.includes('\0'))) {
    throw invalid('file', `Line ${number} has a NUL character, which text cannot hold.`);
  }
  // Most likely a value with an unquoted delimiter, which has shifted the rest of the row.
  if (cells.slice(header.line.cells.length).some((cell) => cell !== '')) {
    const delimiter = header.delimiter === '\t' ? 'a tab' : `"${header.delimiter}"`;
    throw invalid(
      'file',
      `Line ${number} has more values than the header has columns. ` +
        `Put quotation marks around a value that contains ${delimiter}.`,
    );
  }
}

/** Reads a small CSV upload as people save them. Refuses with a 422 on the field `file`. */
export async function readCsv(path: string, columns: CsvColumnNames): Promise<CsvRow[]> {
  const text = await readText(path);
  const header = findHeader(text, columns);
  const positions = positionsOf(header);

  const { lines, brokenAt } = parseLines(text, header.delimiter, MAX_LINES + 1);
  if (brokenAt) refuseQuotes(brokenAt);
  if (lines.length > MAX_LINES) {
    throw invalid('file', `The file has more than ${MAX_LINES.toLocaleString('en')} rows.`);
  }
  const rows = lines.filter(
    ({ number, cells }) => number > header.line.number && cells.some((cell) => cell.trim() !== ''),
  );
  if (rows.length === 0) {
    throw invalid('file', `The file has no rows below its header on line ${header.line.number}.`);
  }
  return rows.map((line) => {
    checkCells(line, header);
    const values = positions.map(([name, index]): [string, string] => [
      name,
      valueOf(line.cells[index] ?? ''),
    ]);
    return { row: line.number, values: Object.fromEntries(values) };
  });
}
