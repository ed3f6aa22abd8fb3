import { pipeline, Readable } from 'node:stream';
import { CsvError, parse } from 'csv-parse';
import { UnreadableFile, type RejectedRow } from '../importers/report';
import type { TextFile } from '../platform/text-files/text-file';

interface Line {
  record: string[];
  info: { lines: number };
}

/** Without a bound, a quote that is never closed would draw the whole file into memory. */
const MAX_ROW_LENGTH = 1024 * 1024;

function cellsOf(text: string, delimiter: string): string[] {
  return text.split(delimiter).map((cell) => cell.replace(/^[\s#"]+|[\s"]+$/g, '').toLowerCase());
}

/** The line that names these columns, which may be a comment, and what separates them. */
export function headerIn(
  head: string,
  wanted: readonly string[],
): { columns: string[]; delimiter: string; line: number } | undefined {
  return head
    .split(/\r\n|[\r\n]/, 50)
    .flatMap((text, index) =>
      [',', ';', '\t'].map((delimiter) => ({
        columns: cellsOf(text, delimiter),
        delimiter,
        line: index + 1,
      })),
    )
    .find(({ columns }) => wanted.every((name) => columns.includes(name)));
}

/** Streams the rows below the header as objects. Lines that start with `#` are comments. */
export async function* readCsvRecords(
  file: TextFile,
  wanted: readonly string[],
): AsyncGenerator<{ row: number; value: Record<string, string | undefined> } | RejectedRow> {
  const { columns = [], delimiter = ',', line = 1 } = headerIn(file.head, wanted) ?? {};
  const parser = parse({
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    comment: '#',
    comment_no_infix: true,
    info: true,
    max_record_size: MAX_ROW_LENGTH,
    relax_column_count: true,
    relax_quotes: true,
    skip_records_with_empty_values: true,
    trim: true,
  });
  // A failure of either stream ends the loop below.
  const rows: AsyncIterable<Line> = pipeline(Readable.from(file.chunks()), parser, () => undefined);
  try {
    for await (const { record, info } of rows) {
      const isHeader = cellsOf(record.join(delimiter), delimiter).join() === columns.join();
      // A spreadsheet quotes a comment that holds its delimiter.
      if (isHeader || info.lines < line || record[0]?.startsWith('#')) continue;
      const row = info.lines;
      if (record.length < columns.length)
        yield { row, reason: `It has ${record.length} of the ${columns.length} columns.` };
      else
        yield {
          row,
          value: Object.fromEntries(columns.map((name, index) => [name, record[index]])),
        };
    }
  } catch (error) {
    throw error instanceof CsvError
      ? new UnreadableFile(`The CSV is damaged or cut short. ${error.message}.`)
      : error;
  }
}
