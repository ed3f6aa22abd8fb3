import { beforeAll } from 'vitest';
import type { Check, CheckResult } from '../../api/checks/engine/check';
import { useCheck } from './checking';
import { startServiceFaults, type SiteName } from './service-faults';

/** A lab with these sites, for one test file. `visit` runs the check on a web application. */
export function useSiteCheck(check: Check, sites: SiteName[]) {
  const { lab, run } = useCheck(check);
  const faults = {} as Awaited<ReturnType<typeof startServiceFaults>>;
  beforeAll(async () => void Object.assign(faults, await startServiceFaults(lab, sites)));
  const visit = (value: string, changes?: Parameters<typeof run>[1]) =>
    run({ type: 'web_application', value }, changes);
  return { lab, run, faults, visit };
}

/** The keys of the rules that were raised, and of those that got no verdict. The rest are absent. */
export function outcomeOf({ rules }: Check, { verdicts = [] }: CheckResult) {
  const keysWith = (isPresent: boolean | undefined) =>
    rules
      .filter(({ key }) => verdicts.find(({ rule }) => rule.key === key)?.isPresent === isPresent)
      .map(({ key }) => key);
  return { raised: keysWith(true), undecided: keysWith(undefined) };
}

export const raising = (...raised: string[]) => ({ raised, undecided: [] });
