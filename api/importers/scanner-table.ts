import type { Grid } from '../platform/spreadsheets/grid';
import { bestTable, keyOf, rowsOf, type Table } from '../platform/spreadsheets/table';
import { TABLE_FORMATS } from './formats';
import { UnreadableFile, type RejectedRow, type ScanReport } from './report';
import { ReportBuilder } from './report-builder';
import type { Cell, TableFormat } from './scan-format';

async function* recordsOf(table: Table): AsyncGenerator<{ row: number; cell: Cell } | RejectedRow> {
  const keys = table.header.cells.map(keyOf);
  const width = keys.findLastIndex(Boolean) + 1;
  const positions = new Map<string, number>();
  const positionOf = (heading: string): number => {
    if (!positions.has(heading)) positions.set(heading, keys.indexOf(keyOf(heading)));
    return positions.get(heading) ?? -1;
  };
  for await (const { row, cells, fault } of rowsOf(table)) {
    const cell: Cell = (...headings) =>
      headings.map((heading) => cells[positionOf(heading)]).find(Boolean) ?? '';
    if (fault) yield { row, reason: `It ${fault}` };
    else if (table.grid.delimiter && cells.length < width)
      yield { row, reason: `It has ${cells.length} of the ${width} columns.` };
    else yield { row, cell };
  }
}

async function* cellsOf(table: Table): AsyncGenerator<Cell> {
  for await (const record of recordsOf(table)) if ('cell' in record) yield record.cell;
}

function tablesIn(grids: Grid[], { required }: TableFormat): Table[] {
  const fits = (keys: string[]): number =>
    Number(required.every((names) => names.some((name) => keys.includes(keyOf(name)))));
  return grids.flatMap((grid) => bestTable([grid], fits) ?? []);
}

/** Undefined when the cells are no scanner's. */
export async function readScannerTable(grids: Grid[]): Promise<ScanReport | undefined> {
  for (const format of TABLE_FORMATS) {
    const [table, other] = tablesIn(grids, format);
    if (!table) continue;
    if (other?.grid.worksheet)
      throw new UnreadableFile('Several worksheets hold a scan. Save each as a file of its own.');
    const report = new ReportBuilder(format.name);
    const read = await format.reader(cellsOf(table));
    for await (const record of recordsOf(table))
      report.take(record.row, 'cell' in record ? read(record.cell, report) : record.reason);
    return report.build();
  }
  return undefined;
}
