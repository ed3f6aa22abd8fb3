import { levelOf, type Severity } from '../../features/severities/severity';
import { groupedBy } from '../../platform/grouping';
import type { Check } from './check';
import type { Survey } from './survey';

export interface SurveyReport {
  checks: { name: string; outcome: 'complete' | 'failed' | 'skipped'; notes: string[] }[];
  assets: { type: string; value: string }[];
  risks: {
    key: string;
    name: string;
    severity: Severity;
    asset: string;
    evidence: string;
    description: string;
    solution: string;
  }[];
}

const NOTES_KEPT = 3;

/** A check has failed if there is any asset that it could not wholly check. */
function outcomeOf(outcomes: string[]): SurveyReport['checks'][number]['outcome'] {
  if (outcomes.includes('failed') || outcomes.includes('partial')) return 'failed';
  return outcomes.includes('complete') ? 'complete' : 'skipped';
}

export function reportOf({ assets, finished }: Survey, checks: readonly Check[]): SurveyReport {
  const own = assets.filter(({ standing }) => standing === 'in_scope');
  const isOwn = new Set(own.map(({ uuid }) => uuid));
  const byCheck = groupedBy(finished, ({ task }) => task.check);
  const risks = finished
    .filter(({ task }) => isOwn.has(task.assetUuid))
    .flatMap(({ task, verdicts = [] }) =>
      verdicts
        .filter(({ isPresent }) => isPresent)
        .map(({ rule: { key, name, severity, description, solution }, evidence }) => ({
          key,
          name,
          severity,
          asset: task.subject.value,
          evidence,
          description,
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
