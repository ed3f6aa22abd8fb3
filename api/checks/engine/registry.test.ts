import { existsSync, readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { CHECKS } from '../checks';

const FOLDER = new URL('..', import.meta.url);

it('lists every check in the folder, under the name of its file', () => {
  const files = readdirSync(FOLDER).filter(
    (file) => /^[a-z-]+\.ts$/.test(file) && file !== 'checks.ts',
  );
  expect(CHECKS.map(({ key }) => `${key}.ts`).sort()).toEqual(files.sort());
});

it.each(CHECKS)('$key has a test, watches something, and fits within a turn', (check) => {
  expect(existsSync(new URL(`${check.key}.test.ts`, FOLDER)), 'its test').toBe(true);
  expect(check.watches).not.toEqual([]);
  expect(check.deadlineSeconds ?? 0).toBeLessThanOrEqual(600);
});
