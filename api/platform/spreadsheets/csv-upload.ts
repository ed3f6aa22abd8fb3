import { invalid } from '../errors';
import { UndecodableFile } from '../text-files/undecodable';
import type { Grid } from './grid';
import { bestTable, gridsOf, keyOf, openTextOrWorkbook, rowsOf, type Table } from './table';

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

export const MAX_CSV_BYTES = 5 * 1024 * 1024;
const MAX_LINES = 50_000;

const quoted = (names: string[]): string => names.map((name) => `"${name}"`).join(', ');

function findTable(grids: Grid[], { required, optional }: CsvColumnNames): Table {
  const wanted = [...required, ...optional].map(keyOf);
  const table = bestTable(grids, (keys) => wanted.filter((key) => keys.includes(key)).length);
  if (!table) {
    const advice = `The file has no header. Line 1 should name the columns, with ${quoted(required)}.`;
    throw new UndecodableFile(grids[0]?.damage ?? advice);
  }
  const keys = table.header.cells.map(keyOf);
  const missing = required.filter((name) => !keys.includes(keyOf(name)));
  if (missing.length === 0) return table;
  throw new UndecodableFile(
    `The header on line ${table.header.number} has no column named ${quoted(missing)}.`,
  );
}

function positionsOf({ header }: Table, names: string[]): [name: string, position: number][] {
  const keys = header.cells.map(keyOf);
  return names.flatMap((name): [string, number][] => {
    const position = keys.indexOf(keyOf(name));
    if (position !== keys.lastIndexOf(keyOf(name)))
      throw new UndecodableFile(
        `The header on line ${header.number} has two columns named "${name}".`,
      );
    return position < 0 ? [] : [[name, position]];
  });
}

async function readRows(path: string, columns: CsvColumnNames): Promise<CsvRow[]> {
  const table = findTable(await gridsOf(await openTextOrWorkbook(path, MAX_CSV_BYTES)), columns);
  const positions = positionsOf(table, [...columns.required, ...columns.optional]);
  const rows: CsvRow[] = [];
  for await (const { row, cells, fault } of rowsOf(table)) {
    if (fault) throw new UndecodableFile(`Line ${row} ${fault}`);
    if (row > MAX_LINES)
      throw new UndecodableFile(`The file has more than ${MAX_LINES.toLocaleString('en')} rows.`);
    const values = positions.map(([name, at]): [string, string] => [name, cells[at] ?? '']);
    rows.push({ row, values: Object.fromEntries(values) });
  }
  if (rows.length > 0) return rows;
  throw new UndecodableFile(
    `The file has no rows below its header on line ${table.header.number}.`,
  );
}

/** Reads a small CSV upload as people save them. Refuses with a 422 on the field `file`. */
export async function readCsv(path: string, columns: CsvColumnNames): Promise<CsvRow[]> {
  try {
    return await readRows(path, columns);
  } catch (error) {
    throw error instanceof UndecodableFile ? invalid('file', error.message) : error;
  }
}
