import type { Check } from '../api/checks/engine/check';
import type { Survey } from '../api/checks/engine/survey';
import { levelOf, SEVERITIES, type Severity } from '../api/features/severities/severity';
import { groupedBy } from '../api/platform/grouping';
import { listed, printable } from './terminal';

export interface ScanReport {
  checks: { name: string; outcome: 'complete' | 'failed' | 'skipped'; notes: string[] }[];
  assets: { type: string; value: string }[];
  risks: {
    key: string;
    name: string;
    severity: Severity;
    asset: string;
    evidence: string;
    solution: string;
  }[];
}

const NOTES_KEPT = 3;

/** A check has failed if there is any asset that it could not wholly check. */
function outcomeOf(outcomes: string[]): ScanReport['checks'][number]['outcome'] {
  if (outcomes.includes('failed') || outcomes.includes('partial')) return 'failed';
  return outcomes.includes('complete') ? 'complete' : 'skipped';
}

export function reportOf({ assets, finished }: Survey, checks: readonly Check[]): ScanReport {
  const own = assets.filter(({ standing }) => standing === 'in_scope');
  const isOwn = new Set(own.map(({ uuid }) => uuid));
  const byCheck = groupedBy(finished, ({ task }) => task.check);
  const risks = finished
    .filter(({ task }) => isOwn.has(task.assetUuid))
    .flatMap(({ task, verdicts = [] }) =>
      verdicts
        .filter(({ isPresent }) => isPresent)
        .map(({ rule: { key, name, severity, solution }, evidence }) => ({
          key,
          name,
          severity,
          asset: task.subject.value,
          evidence,
          solution,
        })),
    );
  return {
    checks: checks.map((check) => {
      const runs = byCheck.get(check) ?? [];
      const notes = [...new Set(runs.flatMap(({ note }) => note ?? []))].slice(0, NOTES_KEPT);
      return { name: check.key, outcome: outcomeOf(runs.map(({ outcome }) => outcome)), notes };
    }),
    assets: own
      .map(({ type, value }) => ({ type, value }))
      .sort((left, right) => left.value.localeCompare(right.value)),
    risks: risks.sort(
      (left, right) =>
        levelOf(left.severity) - levelOf(right.severity) ||
        `${left.key} ${left.asset}`.localeCompare(`${right.key} ${right.asset}`),
    ),
  };
}

function risksIn({ risks }: ScanReport): string[] {
  return SEVERITIES.flatMap((severity) =>
    [
      ...groupedBy(
        risks.filter((risk) => risk.severity === severity),
        ({ name }) => name,
      ),
    ].flatMap(([name, alike]) => [
      '',
      `${severity.toUpperCase()}  ${name}`,
      ...listed(alike.map(({ asset, evidence }) => `${asset}: ${evidence.split('\n')[0]}`)),
      `  Fix: ${alike[0]?.solution}`,
    ]),
  );
}

export function readable(domain: string, report: ScanReport): string {
  const { checks, assets, risks } = report;
  const failed = checks.filter(({ outcome }) => outcome === 'failed');
  const skipped = checks.filter(({ outcome, notes }) => outcome === 'skipped' && notes.length > 0);
  const reasons = (title: string, some: ScanReport['checks']): string[] =>
    some.length > 0 ? ['', title, ...some.map(({ name, notes }) => `  ${name}: ${notes[0]}`)] : [];
  const lines = [
    `${domain}. Risks: ${risks.length}. Assets: ${assets.length}. Checks that failed: ${failed.length}.`,
    ...risksIn(report),
    ...[...groupedBy(assets, ({ type }) => type)].flatMap(([type, alike]) => [
      '',
      `${type.replaceAll('_', ' ')}: ${alike.length}`,
      ...listed(alike.map(({ value }) => value)),
    ]),
    ...reasons('Could not check', failed),
    ...reasons('Skipped', skipped),
  ];
  return lines.map(printable).join('\n');
}
