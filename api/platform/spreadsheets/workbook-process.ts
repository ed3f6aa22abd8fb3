// Run as a process of its own. It prints the cells of the workbook that it is given, as JSON.
import { readFile } from 'node:fs/promises';
import { unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { prepareWorkbook } from './workbook-parts';

export type WorkbookReply =
  { worksheets: { name: string; rows: string[][] }[] } | { refusal: string };

const MAX_UNPACKED_MEGABYTES = 100;

/** Nothing is unpacked past its declared size, so those sizes bound the memory. */
function refusalOf(archive: Uint8Array): string | undefined {
  let size = 0;
  const names: string[] = [];
  unzipSync(archive, {
    filter({ name, originalSize }) {
      size += originalSize;
      names.push(name);
      return false;
    },
  });
  if (!names.includes('xl/workbook.xml'))
    return 'The file is a zip archive, but no .xlsx workbook. Unpack it, or save it as .xlsx or CSV.';
  return size > MAX_UNPACKED_MEGABYTES * 1024 * 1024
    ? `The workbook unpacks to more than ${MAX_UNPACKED_MEGABYTES} MB. Save it as CSV.`
    : undefined;
}

function textOf(cell: unknown): string {
  // A time is stored as a fraction of a day, which seldom falls on a whole second.
  if (cell instanceof Date)
    return new Date(Math.round(cell.getTime() / 1000) * 1000).toJSON() ?? '';
  return typeof cell === 'string' || typeof cell === 'boolean' ? String(cell) : '';
}

async function read(path: string): Promise<WorkbookReply> {
  const archive = new Uint8Array(await readFile(path));
  const refusal = refusalOf(archive);
  if (refusal) return { refusal };
  const { prepared, merges } = prepareWorkbook(archive);
  const sheets = await readWorkbook(prepared, { parseNumber: (text) => text });
  // A cell that is merged down over several rows belongs to each of them.
  for (const [at, { data }] of sheets.entries()) {
    for (const { column, from, to } of merges[at] ?? [])
      for (const row of data.slice(from + 1, to + 1)) {
        if (row.some((cell) => cell !== null)) row[column] = data[from]?.[column] ?? null;
      }
  }
  return {
    worksheets: sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((row) =>
        row.slice(0, row.findLastIndex((cell) => cell !== null) + 1).map(textOf),
      ),
    })),
  };
}

const reply = await read(process.argv[2] ?? '').catch(() => ({
  refusal: 'The workbook or archive is damaged or cut short. Save it again, as .xlsx or CSV.',
}));
process.stdout.write(JSON.stringify(reply));
