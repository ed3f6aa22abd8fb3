import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Real output of other programs keeps its owners' licences, so it lives outside the repository. */
export const SAMPLES =
  process.env.SAMPLES_DIR ?? fileURLToPath(new URL('../../../shared/samples', import.meta.url));

/** The folder's README has a table row a file, ending in "hosts 2; host:port 4; records 7…". */
export function documentedFacts(file: string) {
  const rows = readFileSync(join(SAMPLES, 'README.md'), 'utf8').split('\n');
  const row = rows.find((line) => line.startsWith(`| \`${file}\``)) ?? '';
  return row.split('|').at(-2)?.trim() ?? '';
}
