import { sql } from 'kysely';
import { SYSTEM } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { json } from '../../platform/database/database';
import { emit } from '../../platform/events';
import type { Job } from '../../platform/jobs';
import { dayOf, now } from '../../platform/time';
import { scoreNamer } from '../free-licence/score-names';
import { isActive } from '../risks/lifecycle';
import { severityAt } from '../severities/severity';
import { FORMULA_VERSION, gradeOf, threatScore, type ScoredRisks } from './formula';
import type { RiskCounts } from './tables';

export function noRisks(): RiskCounts {
  return {
    severity: { critical: 0, high: 0, medium: 0, low: 0, informational: 0 },
    status: { open: 0, investigating: 0, mitigating: 0, resolved: 0, ignored: 0 },
  };
}

async function takeSnapshots({ db }: Scope, companyUuid: string | null): Promise<void> {
  await sql`insert into threat_score_snapshots (company_uuid, day, score, formula_version, counts)
    select company_uuid, ${dayOf(now())}, score, formula_version, counts from threat_scores
    where ${companyUuid ? sql`company_uuid = ${companyUuid}` : sql`true`}
    on conflict (company_uuid, day) do update set score = excluded.score,
      formula_version = excluded.formula_version, counts = excluded.counts`.execute(db);
}

/** Works a company's score out again from its rollups. From then on the company is rated. */
export async function rescore(scope: Scope, companyUuid: string): Promise<void> {
  const { db } = scope;
  const rollups = await db
    .selectFrom('risk_rollups')
    .selectAll()
    .where('company_uuid', '=', companyUuid)
    .execute();
  const counts = noRisks();
  const active: ScoredRisks[] = [];
  let [latest] = rollups;
  for (const rollup of rollups) {
    const { name, exploited, risk_type_uuid, risk_count } = rollup;
    const severity = severityAt(rollup.severity);
    counts.status[rollup.status] += risk_count;
    if (latest && rollup.latest_risk_at > latest.latest_risk_at) latest = rollup;
    if (!isActive(rollup.status)) continue;
    counts.severity[severity] += risk_count;
    active.push({ name, severity, exploited, risk_type_uuid, risk_count });
  }

  const { score, terms, next_grade: next } = threatScore(active);
  const named = await scoreNamer(scope, companyUuid, rollups);
  const explanation = {
    terms: terms.map(named),
    next_grade: next && { ...next, fixes: next.fixes.map(named) },
  };
  const before = await db
    .selectFrom('threat_scores')
    .select('score')
    .where('company_uuid', '=', companyUuid)
    .executeTakeFirst();
  const values = {
    score,
    formula_version: FORMULA_VERSION,
    explanation: json(explanation),
    counts: json(counts),
    latest_risk_name: latest ? named(latest).name : null,
    latest_risk_at: latest?.latest_risk_at ?? null,
    updated_at: now(),
  };
  await db
    .insertInto('threat_scores')
    .values({ company_uuid: companyUuid, ...values })
    .onConflict((conflict) => conflict.column('company_uuid').doUpdateSet(values))
    .execute();
  await takeSnapshots(scope, companyUuid);

  if (before && gradeOf(before.score) !== gradeOf(score)) {
    const direction = score < before.score ? 'Improved' : 'Worsened';
    await emit(scope, companyUuid, [
      {
        event: 'company.grade_changed',
        subject_type: 'company',
        subject_uuid: companyUuid,
        subject: 'Threat score',
        description: `${direction} from ${gradeOf(before.score)} to ${gradeOf(score)}`,
        data: { from: before.score, to: score },
      },
    ]);
  }
}

/** Carries each score into the new day, so that a trend has no gaps on quiet days. */
export const snapshotJob: Job = {
  name: 'threat-score-snapshots',
  cron: '5 * * * *',
  deadlineSeconds: 600,
  parse: () => undefined,
  run: ({ transact }) => transact(SYSTEM, (scope) => takeSnapshots(scope, null)),
};
