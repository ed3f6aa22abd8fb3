import { expect } from 'vitest';
import type { Check, CheckResult } from '../../api/checks/engine/check';

/** The keys of the rules found present. It fails unless the check settled each of its rules. */
export function raisedBy(check: Check, { verdicts = [], gap }: CheckResult) {
  expect(gap).toBeUndefined();
  expect(verdicts.map(({ rule }) => rule.key).sort()).toEqual(
    check.rules.map(({ key }) => key).sort(),
  );
  return verdicts.filter(({ isPresent }) => isPresent).map(({ rule }) => rule.key);
}

/** By rule, whether it is present. */
export function statesIn({ verdicts = [] }: CheckResult) {
  return Object.fromEntries(verdicts.map(({ rule, isPresent }) => [rule.key, isPresent]));
}

export function evidenceIn({ verdicts = [] }: CheckResult) {
  return (verdicts.find(({ isPresent }) => isPresent) ?? verdicts[0]).evidence;
}
