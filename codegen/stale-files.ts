import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { GeneratedFiles } from './generate';

const CURE = 'Run `npm run codegen` and commit the result.';
const GATEWAY_TYPES = 'gateway/generated';

function differingFiles(root: string, files: GeneratedFiles): string[] {
  return Object.entries(files).flatMap(([path, content]) => {
    if (!existsSync(join(root, path))) return [`${path} is missing. ${CURE}`];
    const isCurrent = readFileSync(join(root, path), 'utf8') === content;
    return isCurrent ? [] : [`${path} differs from the source. ${CURE}`];
  });
}

function strayFiles(root: string, files: GeneratedFiles): string[] {
  if (!existsSync(join(root, GATEWAY_TYPES))) return [];
  return readdirSync(join(root, GATEWAY_TYPES))
    .map((name) => `${GATEWAY_TYPES}/${name}`)
    .filter((path) => !(path in files))
    .map((path) => `${path} does not come from the source. Delete it.`);
}

function relayProblems(root: string): string[] {
  const compiler = createRequire(import.meta.url).resolve('relay-compiler/cli.js');
  const args = [compiler, '--validate', '--noWatchman', '--output', 'quiet-with-errors'];
  const run = spawnSync(process.execPath, args, { cwd: root, encoding: 'utf8' });
  if (run.status === 0) return [];
  const report = run.error?.message ?? `${run.stdout}${run.stderr}`.trim();
  return [
    `A Relay query does not compile, or web/__generated__ is stale:\n${report}\nMend any query named above. ${CURE}`,
  ];
}

/** Every way in which the generated files on disk are not what the source would write. */
export function staleFileProblems(root: string, files: GeneratedFiles): string[] {
  return [...differingFiles(root, files), ...strayFiles(root, files), ...relayProblems(root)];
}
