import { execFile } from 'node:child_process';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import pLimit from 'p-limit';
import { z } from 'zod';
import { UndecodableFile } from '../text-files/undecodable';
import { TOP_LINES, type Grid } from './grid';
import type { WorkbookReply } from './workbook-process';

const HEAP_MEGABYTES = 256;
const MAX_TEXT_BYTES = 64 * 1024 * 1024;
const DEADLINE_MS = 60_000;

const inTurn = pLimit(2);
const workbookReply = z.custom<WorkbookReply>();

/**
 * The library holds a whole workbook, and fills in every cell up to the furthest one. A process of
 * its own keeps that from stalling the server, or using up its memory.
 */
async function askProcess(path: string): Promise<WorkbookReply> {
  const isSource = import.meta.url.endsWith('.ts');
  const script = fileURLToPath(
    new URL(`./workbook-process.${isSource ? 'ts' : 'js'}`, import.meta.url),
  );
  const flags = [`--max-old-space-size=${HEAP_MEGABYTES}`, ...(isSource ? ['--import=tsx'] : [])];
  try {
    const { stdout } = await promisify(execFile)(
      process.execPath,
      [...flags, script, resolve(path)],
      {
        cwd: dirname(script),
        env: { TZ: 'UTC' },
        maxBuffer: MAX_TEXT_BYTES,
        timeout: DEADLINE_MS,
        killSignal: 'SIGKILL',
      },
    );
    return workbookReply.parse(JSON.parse(stdout));
  } catch (error) {
    const isOverLimit =
      error instanceof RangeError || (error instanceof Error && 'signal' in error && error.signal);
    if (!isOverLimit) throw error;
    return { refusal: 'The workbook has too many cells to read. Save it as CSV.' };
  }
}

/** The worksheets of an .xlsx file that have anything in them. */
export async function workbookGrids(path: string): Promise<Grid[]> {
  const reply = await inTurn(() => askProcess(path));
  if ('refusal' in reply) throw new UndecodableFile(reply.refusal);
  const grids = reply.worksheets.flatMap(({ name, rows }): Grid[] => {
    const lines = rows
      .map((cells, index) => ({
        number: index + 1,
        cells: cells.map((cell) => cell.replace(/\r\n?/g, '\n').toWellFormed()),
      }))
      .filter(({ cells }) => cells.length > 0);
    const top = lines.slice(0, TOP_LINES);
    return top.length > 0 ? [{ worksheet: name, delimiter: null, top, lines: () => lines }] : [];
  });
  if (grids.length === 0) throw new UndecodableFile('The workbook is empty.');
  return grids;
}
