import { pipeline, Readable } from 'node:stream';
import { CsvError, parse } from 'csv-parse';
import type { JsonRecord } from '../importers/json-records';
import { UnreadableFile } from '../importers/report';
import type { TextFile } from '../platform/text-decoding';

interface Line {
  record: string[];
  info: { lines: number };
}

function cellsOf(text: string, delimiter: string): string[] {
  return text.split(delimiter).map((cell) => cell.replace(/^[\s#"]+|[\s"]+$/g, '').toLowerCase());
}

/** The line that names these columns, which may be a comment, and what separates them. */
export function headerIn(
  head: string,
  wanted: readonly string[],
): { columns: string[]; delimiter: string } | undefined {
  return head
    .split(/[\r\n]+/, 50)
    .flatMap((text) =>
      [',', ';', '\t'].map((delimiter) => ({ columns: cellsOf(text, delimiter), delimiter })),
    )
    .find(({ columns }) => wanted.every((name) => columns.includes(name)));
}

/** Streams the rows below the header as objects. Lines that start with `#` are comments. */
export async function* readCsvRecords(
  file: TextFile,
  wanted: readonly string[],
): AsyncGenerator<JsonRecord> {
  const { columns = [], delimiter = ',' } = headerIn(file.head, wanted) ?? {};
  const parser = parse({
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    comment: '#',
    comment_no_infix: true,
    info: true,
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
      if (isHeader || record[0]?.startsWith('#')) continue;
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
