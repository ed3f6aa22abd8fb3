import { PackedList } from '../../platform/packed';
import { rowsOf } from '../../platform/spreadsheets/table';
import { orderIn, type DateOrder } from '../dates';
import { MAX_REJECTED, UnreadableFile, type RejectedRow } from '../report';
import { storableLine, storableText } from '../storable';
import { quoted } from '../tool-finding';
import { KINDS, type KindName, type RowOf } from './kinds';
import type { Layout, SheetOptions } from './layout';
import { RowProblem, SheetCells } from './sheet-kind';

export interface SheetOf<Name extends KindName> {
  kind: Name;
  records: number;
  rows: PackedList<RowOf<Name>>;
  rejected: RejectedRow[];
  /** Each heading, with the field that it fed. */
  columns: { heading: string; field: string | null }[];
  /** Null when no date depended on it. */
  dateOrder: DateOrder | null;
  /** The values of some rows in the columns that were used, read from the file again. */
  cellsOf: (rows: ReadonlySet<number>) => Promise<Map<number, string[]>>;
}
export type Sheet = { [Name in KindName]: SheetOf<Name> }[KindName];

/** The file can be read once a person has said something more about it. */
export class SheetQuestion extends UnreadableFile {
  constructor(
    message: string,
    readonly about: 'columns' | 'date_order',
  ) {
    super(message);
  }
}

const KEPT_CELL_LENGTH = 2000;

/** One date such as 25/03/2025 settles the order for all the others in its file. */
async function dateOrderOf(layout: Layout, kind: KindName): Promise<DateOrder | undefined> {
  const positions = layout.fields.flatMap((field, at) =>
    field && KINDS[kind].fields[field]?.isDate ? at : [],
  );
  if (positions.length === 0) return undefined;
  const examples = new Map<DateOrder | 'either', string>();
  for await (const { row, cells, fault } of rowsOf(layout)) {
    for (const text of fault ? [] : positions.map((at) => cells[at] ?? '')) {
      const order = orderIn(text);
      if (order && !examples.has(order)) examples.set(order, `${quoted(text)} on line ${row}`);
    }
  }
  const [either, day, month] = [
    examples.get('either'),
    examples.get('day-first'),
    examples.get('month-first'),
  ];
  if (!either) return undefined;
  if (Boolean(day) !== Boolean(month)) return day ? 'day-first' : 'month-first';
  const conflict = day ? `, and the file has both: ${day}, ${month}` : '';
  throw new SheetQuestion(
    `The date ${either} is ambiguous: it could be day first or month first${conflict}. Say which, or write dates as 2025-03-31.`,
    'date_order',
  );
}

async function cellsOf(
  layout: Layout,
  wanted: ReadonlySet<number>,
): Promise<Map<number, string[]>> {
  const found = new Map<number, string[]>();
  for await (const { row, cells, fault } of wanted.size > 0 ? rowsOf(layout) : []) {
    // A row that has shifted may have anything in any column, a password too.
    if (!wanted.has(row) || fault) continue;
    const used = layout.fields.flatMap((field, at) => (field ? (cells[at] ?? '') : []));
    found.set(
      row,
      used.map((cell) => storableText(cell, KEPT_CELL_LENGTH)),
    );
  }
  return found;
}

export async function readRows<Name extends KindName>(
  layout: Layout,
  kind: Name,
  options: SheetOptions,
): Promise<SheetOf<Name>> {
  if (layout.question) throw new SheetQuestion(layout.question, 'columns');
  const definition = KINDS[kind];
  const dateOrder = options.date_order ?? (await dateOrderOf(layout, kind));
  const sheet: SheetOf<Name> = {
    kind,
    records: 0,
    rows: new PackedList(),
    rejected: [],
    columns: layout.header.cells.map((heading, at) => ({
      heading: storableLine(heading),
      field: layout.fields[at] ?? null,
    })),
    dateOrder: dateOrder ?? null,
    cellsOf: (rows) => cellsOf(layout, rows),
  };
  for await (const { row, cells, fault } of rowsOf(layout)) {
    sheet.records += 1;
    if (sheet.records > definition.maxRows)
      throw new UnreadableFile(
        `The file has more than ${definition.maxRows.toLocaleString('en')} ${definition.noun}. Split it into parts.`,
      );
    try {
      if (fault) throw new RowProblem(`It ${fault}`);
      const values = (key: string): string[] => cells.filter((_, at) => layout.fields[at] === key);
      const read = definition.read(new SheetCells(definition.fields, values, dateOrder));
      sheet.rows.push(
        { row, ...read },
        cells.reduce((total, cell) => total + cell.length, 0),
      );
    } catch (error) {
      if (!(error instanceof RowProblem)) throw error;
      if (sheet.rejected.push({ row, reason: storableLine(error.message) }) > MAX_REJECTED) break;
    }
  }
  if (sheet.records === 0)
    throw new UnreadableFile(
      `The file has no rows below its header on line ${layout.header.number}.`,
    );
  if (sheet.rows.length > 0 && sheet.rejected.length <= MAX_REJECTED) return sheet;
  const summary =
    sheet.rows.length > 0
      ? `More than ${MAX_REJECTED.toLocaleString('en')} rows cannot be read`
      : 'No row can be read';
  const examples = sheet.rejected.slice(0, 3).map(({ row, reason }) => `Line ${row}: ${reason}`);
  throw new SheetQuestion([`${summary} as ${definition.noun}.`, ...examples].join(' '), 'columns');
}

const READERS: {
  [Name in KindName]: (layout: Layout, options: SheetOptions) => Promise<SheetOf<Name>>;
} = {
  domains: (layout, options) => readRows(layout, 'domains', options),
  'ip-ranges': (layout, options) => readRows(layout, 'ip-ranges', options),
  people: (layout, options) => readRows(layout, 'people', options),
  suppliers: (layout, options) => readRows(layout, 'suppliers', options),
  companies: (layout, options) => readRows(layout, 'companies', options),
  risks: (layout, options) => readRows(layout, 'risks', options),
};

export function readSheet(layout: Layout, options: SheetOptions): Promise<Sheet> {
  if (!layout.kind) throw new SheetQuestion(layout.question ?? '', 'columns');
  return READERS[layout.kind](layout, options);
}
