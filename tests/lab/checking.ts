import { afterAll, afterEach, beforeAll } from 'vitest';
import type { Check, CheckResult } from '../../api/checks/engine/check';
import { contextIn, subjectOf, type Changes, type Given } from './context';
import { startLab, type Lab } from './lab';

/** A lab for one test file, filled in once it has started. Failures end with each test. */
export function useLab() {
  const lab = {} as Lab;
  beforeAll(async () => void Object.assign(lab, await startLab()));
  afterEach(() => {
    lab.dns.mend();
    lab.sources.mend();
  });
  afterAll(() => lab.stop?.());
  return lab;
}

export function useCheck(check: Check) {
  const lab = useLab();
  const run = (subject: Given, changes?: Changes) =>
    check.run(subjectOf(subject), contextIn(lab, changes));
  return { lab, run };
}

export function valuesIn({ found = [] }: CheckResult) {
  return found.map(({ value }) => value).sort();
}

/** By value, one field of each discovery. */
export function eachFound(
  { found = [] }: CheckResult,
  read: (discovery: CheckResult['found'][0]) => unknown,
) {
  return Object.fromEntries(found.map((discovery) => [discovery.value, read(discovery)]));
}

/** How a source can misbehave, with the kind and the words of the failure that a check then throws. */
export const SOURCE_FAILURES = [
  ['bad_gateway', 'unavailable', /status 502/],
  ['html', 'unavailable', /a web page instead of data/],
  ['throttled', 'throttled', /too many requests/],
] as const;
