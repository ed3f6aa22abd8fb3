import type { Scope } from '../../platform/access/scope';
import { addDays, dayOf, now } from '../../platform/time';
import { requireCompany } from '../companies/selection';
import { gradeOf } from './formula';
import type { ThreatScore } from './schemas';

const HISTORY_DAYS = 90;

export async function getThreatScore(scope: Scope, uuid: string): Promise<ThreatScore | null> {
  const companyUuid = await requireCompany(scope, uuid);
  const current = await scope.db
    .selectFrom('threat_scores')
    .selectAll()
    .where('company_uuid', '=', companyUuid)
    .executeTakeFirst();
  if (!current) return null;
  const history = await scope.db
    .selectFrom('threat_score_snapshots')
    .select(['day', 'score'])
    .where('company_uuid', '=', companyUuid)
    .where('day', '>', dayOf(addDays(now(), -HISTORY_DAYS)))
    .orderBy('day')
    .execute();
  return { ...current, ...current.explanation, grade: gradeOf(current.score), history };
}
