import { existsSync } from 'node:fs';
import { copyFile, mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { GeneratedFiles } from './generate';
import { breakingGraphqlChanges } from './graphql-changes';
import { breakingRestChanges } from './openapi/breaking-changes';

/** The two contracts as they were last released. */
export const BASELINE = 'codegen/baseline';

const CONTRACTS = [
  { file: 'schema.graphql', breakingChanges: breakingGraphqlChanges },
  { file: 'openapi.json', breakingChanges: breakingRestChanges },
] as const;

const CURE =
  'Keep the old shape beside the new one. To release a break on purpose, run `npm run drift -- --record`.';

export function hasBaseline(root: string): boolean {
  return CONTRACTS.some(({ file }) => existsSync(join(root, BASELINE, file)));
}

export async function baselineProblems(root: string, files: GeneratedFiles): Promise<string[]> {
  if (!hasBaseline(root)) return [];
  const problems: string[] = [];
  for (const { file, breakingChanges } of CONTRACTS) {
    const path = `${BASELINE}/${file}`;
    if (!existsSync(join(root, path))) {
      problems.push(`${path} is missing from the baseline. Restore it from version control.`);
      continue;
    }
    const changes = await breakingChanges(await readFile(join(root, path), 'utf8'), files[file]);
    if (changes.length === 0) continue;
    const listed = changes.map((change) => `  ${change}`);
    problems.push([`${file} breaks clients of ${path}:`, ...listed, CURE].join('\n'));
  }
  return problems;
}

export async function recordBaseline(root: string): Promise<void> {
  await mkdir(join(root, BASELINE), { recursive: true });
  for (const { file } of CONTRACTS) await copyFile(join(root, file), join(root, BASELINE, file));
}
