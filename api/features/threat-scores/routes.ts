import { z } from 'zod';
import type { Scope } from '../../platform/access/scope';
import { batchRoute } from '../../platform/http/batch';
import { byUuid, item, storedTime, storedUuid } from '../../platform/http/fields';
import { route, type Route } from '../../platform/http/route';
import { addDays, dayOf, now } from '../../platform/time';
import { requireCompany } from '../companies/selection';
import { severityName } from '../severities/schemas';
import { gradeOf, GRADES } from './formula';

const HISTORY_DAYS = 90;

const problem = z.object({
  name: z.string(),
  severity: severityName,
  exploited: z.boolean(),
  risk_type_uuid: storedUuid,
  risk_count: z.number(),
  base_points: z.number(),
});

const threatScore = z
  .object({
    score: z.number(),
    grade: z.enum(GRADES),
    formula_version: z.number(),
    terms: z.array(problem.extend({ points: z.number() })),
    next_grade: z
      .object({
        grade: z.enum(GRADES),
        score: z.number(),
        fix_count: z.number(),
        fixes: z.array(problem),
      })
      .nullable(),
    history: z.array(z.object({ day: z.string(), score: z.number() })),
    updated_at: storedTime,
  })
  .meta({ id: 'ThreatScore' });

async function getThreatScore(
  scope: Scope,
  uuid: string,
): Promise<z.infer<typeof threatScore> | null> {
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

export const threatScoreRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/companies/:uuid/threat-scores',
    summary: "Read a company's score, its terms and its history; null when it is not rated",
    access: 'risks:viewAny',
    params: byUuid,
    response: item(threatScore.nullable()),
    handle: async (scope, { params }) => ({ data: await getThreatScore(scope, params.uuid) }),
  }),
  batchRoute({
    name: 'company-threat-scores',
    summary: 'Read the scores of several companies',
    access: 'risks:viewAny',
    query: {},
    result: threatScore.nullable(),
    load: getThreatScore,
  }),
];
