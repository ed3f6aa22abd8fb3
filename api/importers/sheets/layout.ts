import { normaliseCidr } from '../../features/scope/range-input';
import type { Grid, Line } from '../../platform/spreadsheets/grid';
import { bestTable, keyOf, widthOf, type Table } from '../../platform/spreadsheets/table';
import type { DateOrder } from '../dates';
import { UnreadableFile } from '../report';
import { quoted } from '../tool-finding';
import { KIND_NAMES, KINDS, type KindName } from './kinds';
import { headingsOf } from './sheet-kind';

/** What a person says about a spreadsheet. Whatever is left out is worked out from it. */
export interface SheetOptions {
  kind?: KindName;
  worksheet?: string;
  /** 0 when there is no header. */
  header_row?: number;
  /** Each column's field, by position or by heading. Null leaves the column out. */
  columns?: (string | null)[] | Record<string, string | null>;
  date_order?: DateOrder;
}

export interface Layout extends Table {
  worksheets: string[];
  kind: KindName | undefined;
  /** The field that each column feeds. */
  fields: (string | null)[];
  /** Whether it looks like a table at all, whatever its headings. */
  isTabular: boolean;
  /** What has to be settled before it can be read. */
  question: string | undefined;
}

const anyOf = (items: string[]): string =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(items);

/** The kinds that a header suits best. Several mean that only a person can tell. */
function kindsFitting(keys: string[]): KindName[] {
  const has = (...headings: string[]): boolean => headings.some((one) => keys.includes(keyOf(one)));
  const fits = KIND_NAMES.map((name) => KINDS[name].fit(has));
  return KIND_NAMES.filter((_, at) => fits[at] === Math.max(1, ...fits));
}

/** The choices that were given, and then each other field's likeliest heading. */
function fieldsOf(
  keys: string[],
  kind: KindName,
  { columns = {} }: SheetOptions,
): (string | null)[] {
  if (Array.isArray(columns)) return keys.map((_, at) => columns[at] ?? null);
  const given = new Map(Object.entries(columns).map(([heading, field]) => [keyOf(heading), field]));
  const fields = keys.map((key) => given.get(key));
  for (const [name, field] of Object.entries(KINDS[kind].fields)) {
    if (fields.includes(name)) continue;
    const present = headingsOf(field)
      .map(keyOf)
      .filter((key) => keys.includes(key) && !given.has(key));
    const taken = field.isList ? present : present.slice(0, 1);
    for (const [at, key] of keys.entries()) if (taken.includes(key)) fields[at] ??= name;
  }
  return fields.map((field) => field ?? null);
}

function withoutHeader(grid: Grid): Table {
  const width = Math.max(1, ...grid.top.map(({ cells }) => cells.length));
  return { grid, header: { number: 0, cells: Array.from({ length: width }, () => '') } };
}

/** For headings that mean nothing to us: the first of the widest lines. */
function widestTable(grids: Grid[], row: number | undefined): Table | undefined {
  const [table] = grids
    .flatMap((grid) => grid.top.map((header) => ({ grid, header })))
    .filter(({ header }) => !row || header.number === row)
    .sort((a, b) => widthOf(b.header) - widthOf(a.header));
  if (!table || row) return table;
  if (row === 0) return withoutHeader(table.grid);
  const header = table.grid.top.find((line) => widthOf(line) * 2 > widthOf(table.header));
  return { grid: table.grid, header: header ?? table.header };
}

/** Prose has lines too, but they are neither single words nor split alike. */
function hasEvenRows({ grid, header }: Table): boolean {
  const isRow = ({ cells }: Line): boolean =>
    cells.length === header.cells.length && (cells.length > 1 || /^\S+$/.test(cells[0] ?? ''));
  return grid.top.filter(isRow).length > 1;
}

/** A lone column of addresses or ranges needs no heading to be understood. */
function bareList(grids: Grid[], given: KindName | undefined): [Table, KindName] | undefined {
  const grid = grids.find(({ top }) => top.every(({ cells }) => cells.slice(1).join('') === ''));
  const first = grid?.top.find(widthOf)?.cells[0] ?? '';
  if (!grid || !/[.:]/.test(first) || /\s/.test(first)) return undefined;
  const kind = given ?? (first.includes('@') ? 'people' : normaliseCidr(first) && 'ip-ranges');
  return kind ? [withoutHeader(grid), kind] : undefined;
}

function questionOn(
  { header }: Table,
  kind: KindName,
  fields: (string | null)[],
  options: SheetOptions,
): string | undefined {
  const known = KINDS[kind].fields;
  const unknown = fields.find((field) => field !== null && !Object.hasOwn(known, field));
  if (unknown)
    return `${quoted(unknown)} is no field of ${KINDS[kind].noun}. They have: ${Object.keys(known).join(', ')}.`;
  const keys = header.cells.map(keyOf);
  const named = Array.isArray(options.columns) ? [] : Object.keys(options.columns ?? {});
  const absent = named.find((heading) => !keys.includes(keyOf(heading)));
  if (absent !== undefined) return `The file has no column named ${quoted(absent)}.`;
  for (const [name, { label, isRequired, isList }] of Object.entries(known)) {
    const count = fields.filter((field) => field === name).length;
    if (count === 0 && isRequired)
      return `The file has no column named "${label}". Add that heading, or say which column it is.`;
    if (count > 1 && !isList)
      return `The file has two columns for "${label}". Remove one, or say which to use.`;
  }
  return undefined;
}

function chooseGrids(grids: Grid[], worksheet: string | undefined): Grid[] {
  const chosen = grids.filter((grid) => worksheet === undefined || grid.worksheet === worksheet);
  if (chosen.length > 0) return chosen;
  throw new UnreadableFile(`The file has no worksheet named ${quoted(worksheet ?? '')}.`);
}

/** Finds the header, what the list is of, and what each column means. */
export function layoutOf(all: Grid[], options: SheetOptions): Layout {
  const grids = chooseGrids(all, options.worksheet);
  const worksheets = all.flatMap(({ worksheet }) => worksheet ?? []);
  const kindsOf = (keys: string[]): KindName[] =>
    options.kind ? [options.kind] : kindsFitting(keys);
  const score = (keys: string[]): number => {
    const counts = kindsOf(keys).map(
      (kind) =>
        fieldsOf(keys, kind, {
          columns: Array.isArray(options.columns) ? {} : options.columns,
        }).filter(Boolean).length,
    );
    const known = Math.max(0, ...counts);
    // Between a title and a header that both have one known word, the wider is the header.
    return known && known * 1000 + (keys.length > 1 ? 1 : 0);
  };
  const headed = options.header_row === undefined ? bestTable(grids, score) : undefined;
  const bare = headed || options.header_row ? undefined : bareList(grids, options.kind);
  const table = headed ?? bare?.[0] ?? widestTable(grids, options.header_row);
  if (!table)
    throw new UnreadableFile(
      grids[0]?.damage ?? `The file has no line ${options.header_row ?? 1} near its top.`,
    );

  const keys = table.header.cells.map(keyOf);
  const kinds = bare ? [bare[1]] : kindsOf(keys);
  const kind = kinds.length === 1 ? kinds[0] : undefined;
  const isTabular = kinds.length > 0 || worksheets.length > 0 || hasEvenRows(table);
  const layout = { ...table, worksheets, kind, isTabular };
  if (!kind) {
    const question =
      kinds.length > 1
        ? `Its columns could be a list of ${anyOf(kinds.map((name) => KINDS[name].noun))}. Say which it is.`
        : `The file's format is not recognised from its columns, ${quoted(table.header.cells.join(', '))}. Say what it is a list of, and what each column holds.`;
    return { ...layout, fields: keys.map(() => null), question };
  }
  const required =
    Object.entries(KINDS[kind].fields).find(([, field]) => field.isRequired)?.[0] ?? null;
  const fields =
    bare && !options.columns
      ? keys.map((_, at) => (at === 0 ? required : null))
      : fieldsOf(keys, kind, options);
  const rivals = grids.flatMap((grid) =>
    grid.worksheet && bestTable([grid], score) ? quoted(grid.worksheet) : [],
  );
  const question =
    rivals.length > 1
      ? `Several worksheets hold a list. Say which to import: ${anyOf(rivals)}.`
      : questionOn(table, kind, fields, options);
  return { ...layout, fields, question };
}
