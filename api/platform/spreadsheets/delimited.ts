import { CsvError, parse, type Parser } from 'csv-parse';
import { withPlainLineEnds, type TextFile } from '../text-files/text-file';
import { UndecodableFile } from '../text-files/undecodable';
import { TOP_LINES, type Grid, type Line } from './grid';

const DELIMITERS = [',', ';', '\t', '|'];
/** Without a bound, a quotation mark that is never closed would draw the whole file into memory. */
const MAX_ROW_MEGABYTES = 16;
const MAX_COLUMNS = 1000;
/** Room for a whole worksheet, whose empty rows are saved too. */
const MAX_ROWS = 1_100_000;

class BrokenLine extends UndecodableFile {}

function feed(parser: Parser, text: string | undefined): Promise<unknown> {
  return new Promise((resolve) => {
    if (text === undefined) parser.end(resolve);
    else parser.write(text, resolve);
  });
}

function refusalAt(line: number, error: unknown): unknown {
  if (!(error instanceof CsvError)) return error;
  return new BrokenLine(
    error.code === 'CSV_MAX_RECORD_SIZE'
      ? `Line ${line} is over ${MAX_ROW_MEGABYTES} MB, or has a quotation mark that is never closed.`
      : `Line ${line} has a quotation mark that is misplaced or never closed.`,
  );
}

async function* linesOf(file: TextFile, delimiter: string): AsyncGenerator<Line> {
  // Collected here, because a stream that fails drops the rows that it had ready.
  const ready: Line[] = [];
  let number = 1;
  let rows = 0;
  const parser = parse({
    delimiter,
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
    trim: true,
    max_record_size: MAX_ROW_MEGABYTES * 1024 * 1024,
    // Whatever lies beyond stays in the last cell.
    ignore_last_delimiters: MAX_COLUMNS,
    on_record(cells, context) {
      ready.push({ number, cells });
      number = context.lines + 1;
      return null;
    },
  });
  parser.on('error', () => undefined).resume();
  async function* drain(text?: string): AsyncGenerator<Line> {
    const error = await feed(parser, text);
    rows += ready.length;
    if (rows > MAX_ROWS)
      throw new UndecodableFile(
        `The file has more than ${MAX_ROWS.toLocaleString('en')} rows, empty ones included. Split it into parts.`,
      );
    yield* ready.splice(0);
    if (error) throw refusalAt(number, error);
  }
  for await (const text of withPlainLineEnds(file)) yield* drain(text.toWellFormed());
  yield* drain();
}

async function gridOf(file: TextFile, delimiter: string): Promise<Grid> {
  const grid: Grid = { worksheet: null, delimiter, top: [], lines: () => linesOf(file, delimiter) };
  let length = 0;
  try {
    for await (const line of grid.lines()) {
      length += line.cells.join().length;
      if (grid.top.push(line) >= TOP_LINES || length > file.head.length) break;
    }
  } catch (error) {
    if (!(error instanceof BrokenLine)) throw error;
    grid.damage = error.message;
  }
  return grid;
}

/** The text under each delimiter that it may have. Excel names it on a first line such as `sep=;`. */
export function delimitedGrids(file: TextFile): Promise<Grid[]> {
  const declared = /^"?sep=([^\r\n"])/i.exec(file.head)?.[1];
  const present = DELIMITERS.filter((one) => one === ',' || file.head.includes(one));
  return Promise.all((declared ? [declared] : present).map((one) => gridOf(file, one)));
}
