import { isZipArchive } from '../text-files/bytes';
import { openTextFile, type TextFile } from '../text-files/text-file';
import { delimitedGrids } from './delimited';
import type { Grid, Line } from './grid';
import { workbookGrids } from './workbook';

/** A grid, and the line of it that names the columns. Line 0 stands for none. */
export interface Table {
  grid: Grid;
  header: Line;
}

export interface TableRow {
  row: number;
  cells: string[];
  /** Why the cells cannot be trusted. It goes on from "Line 7" or "It". */
  fault?: string;
}

/** Text, plain or gzipped, or else the worksheets of a workbook. */
export async function openTextOrWorkbook(
  path: string,
  maxBytes: number,
): Promise<TextFile | Grid[]> {
  return (await isZipArchive(path, maxBytes))
    ? workbookGrids(path)
    : openTextFile(path, maxBytes, { unzips: true });
}

export async function gridsOf(opened: TextFile | Grid[]): Promise<Grid[]> {
  return Array.isArray(opened) ? opened : delimitedGrids(opened);
}

/** A heading without its case, spaces and punctuation, or the note in brackets that may end it. */
export function keyOf(heading: string): string {
  return heading
    .slice(0, 200)
    .toLowerCase()
    .replace(/(?<=\S) \([^()]*\)\s*$/, '')
    .replace(/[^\p{L}\p{N}]+/gu, '');
}

export function widthOf({ cells }: Line): number {
  return cells.filter(Boolean).length;
}

/** A row may have a heading's word for a value. It shows by an address or a date, below a line as wide. */
function isData(line: Line, { top }: Grid): boolean {
  const hasValue = line.cells.some((cell) =>
    /^([^\s.@]+[.@]\S+$|\d{4}-\d\d-\d\d)/.test(cell.slice(0, 255)),
  );
  return (
    hasValue && top.some((above) => above.number < line.number && widthOf(above) >= widthOf(line))
  );
}

/** Of all the lines that may be the header, the first that scores best. None scores 0. */
export function bestTable(grids: Grid[], score: (keys: string[]) => number): Table | undefined {
  const candidates = grids.flatMap((grid) =>
    grid.top
      .filter((line) => !isData(line, grid))
      .map((header) => ({ grid, header, points: score(header.cells.map(keyOf)) })),
  );
  const [best] = candidates
    .filter(({ points }) => points > 0)
    .sort((a, b) => b.points - a.points || a.header.number - b.header.number);
  return best && { grid: best.grid, header: best.header };
}

/** Takes off the quote that our own export puts before what a spreadsheet would run as a formula. */
function valueOf(cell: string): string {
  return cell.replace(/^'(?=\s*[=+\-@＝＋－＠]|[\t\n])/, '').trim();
}

function faultIn(cells: string[], { grid: { delimiter }, header }: Table): string | undefined {
  if (cells.some((cell) => cell.includes('\0')))
    return 'has a NUL character, which text cannot hold.';
  // Most likely a value with an unquoted delimiter, which has shifted the rest of the row.
  if (!delimiter || cells.slice(header.cells.length).every((cell) => cell === '')) return undefined;
  const named = delimiter === '\t' ? 'a tab' : `"${delimiter}"`;
  return `has more values than the header has columns. Put quotation marks around a value that contains ${named}.`;
}

/** The rows below the header, less the empty ones and the header again, as joining files leaves it. */
export async function* rowsOf(table: Table): AsyncGenerator<TableRow> {
  const headings = table.header.cells.map(valueOf);
  for await (const line of table.grid.lines()) {
    if (line.number <= table.header.number) continue;
    const cells = line.cells.map(valueOf);
    // The fence is left by copying from a Markdown page.
    if (cells.every((cell) => cell === '' || cell === '```')) continue;
    if (headings.length > 1 && headings.every((heading, at) => heading === cells[at])) continue;
    yield { row: line.number, cells, fault: faultIn(cells, table) };
  }
}
