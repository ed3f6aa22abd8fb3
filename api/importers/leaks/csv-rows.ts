import { pipeline, Readable } from 'node:stream';
import { CsvError, parse } from 'csv-parse';
import { withPlainLineEnds, type TextFile } from '../../platform/text-files/text-file';
import { UnreadableFile, type RejectedRow } from '../report';
import { Cells, columnOf, namesLeaks, type Column } from './columns';

export type Row = { row: number; cells: Cells } | RejectedRow;

interface Header {
  /** Counted from 1. */
  line: number;
  delimiter: string;
  headings: string[];
}

const LINES_ABOVE_HEADER = 50;
/** Without a limit, a quotation mark that is never closed would hold the rest of the file in memory. */
const MAX_ROW_BYTES = 16 * 1024 * 1024;
const LINE_END = /\r{1,2}\n|\r|\n/;
const MAY_SPAN_LINES: (Column | undefined)[] = ['sample', 'description', 'files', undefined];

export function csvHeaderIn(head: string): Header | undefined {
  return head
    .split(LINE_END, LINES_ABOVE_HEADER)
    .flatMap((text, index) =>
      [',', ';', '\t', '|'].map((delimiter) => ({
        line: index + 1,
        delimiter,
        headings: text.split(delimiter),
      })),
    )
    .find(({ headings }) => namesLeaks(headings));
}

/** From the header on, so that a title above it need not be CSV. */
async function* textFrom(file: TextFile, line: number): AsyncGenerator<string> {
  let skipped = 1;
  for await (const text of withPlainLineEnds(file)) {
    const lines = text.split('\n');
    const dropped = Math.min(line - skipped, lines.length - 1);
    skipped += dropped;
    if (skipped === line) yield lines.slice(dropped).join('\n');
  }
}

/** A row whose cells have shifted is refused whole, or its password would be kept as a name. */
function problemIn(values: string[], headings: string[]): string | undefined {
  const needed = headings.findLastIndex((heading) => heading.trim() !== '') + 1;
  if (values.length < needed) return `It has ${values.length} of the ${needed} columns.`;
  if (values.slice(headings.length).some((value) => value.trim() !== ''))
    return 'It has more values than there are columns. Put quotation marks around a value that holds the separator.';
  const isRunOn = (value: string, at: number): boolean =>
    value.trim().includes('\n') && !MAY_SPAN_LINES.includes(columnOf(headings[at] ?? ''));
  return values.some(isRunOn)
    ? 'A value runs on over several lines. Look for a quotation mark that is not closed.'
    : undefined;
}

/** The rows below the header. No line is a comment, as a password may begin with anything. */
export async function* csvRows(file: TextFile, header: Header): AsyncGenerator<Row> {
  const { delimiter } = header;
  // The text before the file's first character is not in its head.
  const first = await file.chunks().next();
  const blankLines =
    (/^\s*/.exec(first.done ? '' : first.value)?.[0] ?? '').split(LINE_END).length - 1;
  const above = header.line - 1 + blankLines;
  const parser = parse({
    delimiter,
    record_delimiter: '\n',
    info: true,
    max_record_size: MAX_ROW_BYTES,
    relax_column_count: true,
    relax_quotes: true,
    // Only where the header shows that a space follows each separator.
    ltrim: header.headings.slice(1).every((heading) => heading.startsWith(' ')),
  });
  // A failure of either stream ends the loop below.
  const lines: AsyncIterable<{ record: string[]; info: { lines: number } }> = pipeline(
    Readable.from(textFrom(file, above + 1)),
    parser,
    () => undefined,
  );
  let headings: string[] | undefined;
  let next = above + 1;
  try {
    for await (const { record, info } of lines) {
      const row = next;
      next = above + info.lines + 1;
      headings ??= record;
      if (record.join() === headings.join() || /^(```)?$/.test(record.join('').trim())) continue;
      const reason = problemIn(record, headings);
      const entries = headings.map((heading, at): [string, unknown] => [heading, record[at]]);
      yield reason ? { row, reason } : { row, cells: new Cells(entries) };
    }
  } catch (error) {
    // The parser's own message quotes the file.
    throw error instanceof CsvError
      ? new UnreadableFile('The CSV has a quotation mark that is never closed, or is cut short.')
      : error;
  }
}
