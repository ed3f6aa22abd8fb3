import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import pLimit from 'p-limit';

const DRAWN_WITHIN_MS = 10_000;

/** It also ends itself, in case the server has died meanwhile. */
const DRAW = `
  setTimeout(() => process.kill(process.pid, 'SIGKILL'), ${DRAWN_WITHIN_MS}).unref();
  const [library, size, pixels] = process.argv.slice(1);
  require(library)(require('node:fs').readFileSync(0), { limitInputPixels: Number(pixels) })
    .resize(Number(size), Number(size), { fit: 'inside' })
    .png()
    .pipe(process.stdout);`;

const inTurn = pLimit(2);

export interface DrawingLimits {
  size: number;
  maxPixels: number;
  signal?: AbortSignal;
}

/**
 * An SVG as a PNG, or null if it cannot be drawn in time. Its filters can take hours, during which
 * sharp heeds no time-out and holds one of the few threads that files and passwords also need. So
 * it is drawn by a process that can be killed.
 */
export function drawSvg(
  svg: Buffer,
  { size, maxPixels, signal }: DrawingLimits,
): Promise<Buffer | null> {
  const library = createRequire(import.meta.url).resolve('sharp');
  return inTurn(() => {
    if (signal?.aborted) return null;
    return new Promise<Buffer | null>((resolve) => {
      const child = execFile(
        process.execPath,
        ['--eval', DRAW, library, String(size), String(maxPixels)],
        { encoding: 'buffer', env: {}, timeout: DRAWN_WITHIN_MS, killSignal: 'SIGKILL', signal },
        (error, png) => resolve(error ? null : png),
      );
      child.stdin?.on('error', () => undefined).end(svg);
    });
  });
}
