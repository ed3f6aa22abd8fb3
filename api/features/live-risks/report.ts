import type { Check } from '../../checks/engine/check';
import type { Task } from '../../checks/engine/plan';
import type { Survey } from '../../checks/engine/survey';
import { reportOf } from '../../checks/engine/survey-report';
import { gradeOf, threatScore } from '../threat-scores/formula';
import type { LiveReport } from './schemas';

export const EMPTY_REPORT: LiveReport = { checks: [], assets: [], risks: [], rating: null };

export function ratingOfRisks(risks: LiveReport['risks']): LiveReport['rating'] {
  const { score } = threatScore(
    risks.map((risk) => ({ ...risk, exploited: false, risk_type_uuid: '', risk_count: 1 })),
  );
  return { score, grade: gradeOf(score) };
}

function ratingOf({ assets, finished }: Survey, risks: LiveReport['risks']): LiveReport['rating'] {
  if (!finished.some(({ verdicts }) => verdicts?.length)) return null;
  // Every risk is absent from a domain that does not exist, which must not earn a misspelling an A.
  const exists = assets.some(
    ({ standing, is_absent: isAbsent }) => standing === 'in_scope' && !isAbsent,
  );
  if (!exists && risks.length === 0) return null;
  return ratingOfRisks(risks);
}

/** A survey as it stands. A check that has had nothing to look at is left out. */
export function liveReportOf(
  soFar: Survey,
  waiting: readonly Task[],
  checks: readonly Check[],
): LiveReport {
  const busy = new Set(waiting.map(({ check }) => check.key));
  const used = new Set(soFar.finished.map(({ task }) => task.check.key));
  const shown = checks.filter(({ key }) => busy.has(key) || used.has(key));
  const { assets, risks, checks: outcomes } = reportOf(soFar, shown);
  return {
    checks: outcomes.map(({ name: key, outcome, notes }, index) => {
      const ending = outcome === 'complete' ? 'completed' : outcome;
      const status = busy.has(key) ? 'running' : ending;
      return { key, name: shown[index]?.name ?? key, status, notes };
    }),
    assets,
    risks,
    rating: waiting.length === 0 ? ratingOf(soFar, risks) : null,
  };
}
