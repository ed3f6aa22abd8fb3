import { FEED_FORMATS } from '../feeds/formats';
import type { Grid } from '../platform/spreadsheets/grid';
import { gridsOf, openTextOrWorkbook } from '../platform/spreadsheets/table';
import type { TextFile } from '../platform/text-files/text-file';
import { FORMATS, TABLE_FORMATS } from './formats';
import { readJsonRecords, startsAsJson } from './json-records';
import { columnOf, namesLeaks } from './leaks/columns';
import { LEAK_EXPORT, readLeakExport } from './leaks/leak-export';
import { MAX_IMPORT_BYTES, unreadable, UnreadableFile, type ScanReport } from './report';
import { ReportBuilder } from './report-builder';
import { readScannerTable } from './scanner-table';
import { layoutOf, type Layout, type SheetOptions } from './sheets/layout';
import { readSheet, SheetQuestion, type Sheet } from './sheets/read-sheet';
import { readXmlElements, xmlRootOf } from './xml-elements';

/** A file that breaks off before it shows its format is damaged, not unknown: these say how. */
async function checkBeginning(file: TextFile): Promise<void> {
  if (startsAsJson(file.head)) {
    const records = readJsonRecords(file);
    await records.next();
    await records.return();
  } else if (/^<(\?xml|!DOCTYPE (?!html))/.test(file.head) && !xmlRootOf(file.head)) {
    await readXmlElements(file, []).next();
  }
}

function unknownFormat(): UnreadableFile {
  const scans = [...FORMATS, ...TABLE_FORMATS, LEAK_EXPORT].map((format) => format.description);
  return new UnreadableFile(
    `The file's format is not recognised. Supported formats: ${scans.join('; ')}; ` +
      'and CSV or .xlsx spreadsheets of domains, IP ranges, people, suppliers, companies or risks.',
  );
}

async function readScan(file: TextFile): Promise<ScanReport | undefined> {
  const format = FORMATS.find((candidate) => candidate.recognises(file.head));
  if (!format) return undefined;
  const report = new ReportBuilder(format.name);
  await format.read(file, report);
  return report.build();
}

/** A feed's hosts are hostile, and must not pass for a list of one's own. */
function refuseFeed(file: TextFile): void {
  const feed = FEED_FORMATS.find((format) => format.recognises(file.head));
  if (feed)
    throw new UnreadableFile(
      `The file is a threat feed (${feed.name}), not a scan or a list. Staff load it with "Load from a file".`,
    );
}

/** A list of risks may quote anything, and may have a URL beside some content as a leak does. */
function listsRisks({ kind, header }: Layout): boolean {
  return (
    kind === 'risks' && !header.cells.some((cell) => /^(password|hash)$/.test(columnOf(cell) ?? ''))
  );
}

async function readStructured(file: TextFile): Promise<ScanReport> {
  refuseFeed(file);
  const leaks = await readLeakExport(file);
  if (leaks) return leaks;
  await checkBeginning(file);
  throw unknownFormat();
}

async function readCells(
  grids: Grid[],
  options: SheetOptions,
  file?: TextFile,
): Promise<ScanReport | Sheet> {
  const report = await readScannerTable(grids);
  if (report) return report;
  const layout = layoutOf(grids, options);
  if (listsRisks(layout)) return readSheet(layout, options);
  if (file) refuseFeed(file);
  const leaks = file && (await readLeakExport(file));
  if (leaks) return leaks;
  if (namesLeaks(layout.header.cells))
    throw new SheetQuestion(
      "Its columns are those of a leak provider's export. Save it as CSV to import it as one, or say what it is a list of.",
      'columns',
    );
  const advice = file && FORMATS.map((format) => format.adviceFor?.(file.head)).find(Boolean);
  if (advice && !layout.kind) throw new UnreadableFile(advice);
  if (layout.kind || layout.isTabular) return readSheet(layout, options);
  throw unknownFormat();
}

async function readAny(path: string, options: SheetOptions): Promise<ScanReport | Sheet> {
  const opened = await openTextOrWorkbook(path, MAX_IMPORT_BYTES);
  if (options.kind) return readSheet(layoutOf(await gridsOf(opened), options), options);
  if (Array.isArray(opened)) return readCells(opened, options);
  const scan = await readScan(opened);
  if (scan) return scan;
  if (startsAsJson(opened.head) || /^<[?!\w][^@>]*(>|$)/.test(opened.head))
    return readStructured(opened);
  return readCells(await gridsOf(opened), options, opened);
}

/** Reads a scanner's file or a spreadsheet. Throws `UnreadableFile` when none of it can be used. */
export function readImportFile(
  path: string,
  options: SheetOptions = {},
): Promise<ScanReport | Sheet> {
  return readAny(path, options).catch(unreadable);
}

/** The same, for a caller that expects a scanner's file. */
export async function readScanFile(path: string): Promise<ScanReport> {
  const content = await readImportFile(path);
  if ('findings' in content) return content;
  throw new UnreadableFile("It is a spreadsheet, not a scanner's file.");
}

/** How a spreadsheet's columns are understood, also when that is not enough to read it. */
export function readLayout(path: string, options: SheetOptions): Promise<Layout> {
  return openTextOrWorkbook(path, MAX_IMPORT_BYTES)
    .then(gridsOf)
    .then((grids) => layoutOf(grids, options))
    .catch(unreadable);
}
