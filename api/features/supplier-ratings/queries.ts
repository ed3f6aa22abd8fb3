import { sql, type RawBuilder } from 'kysely';
import { z } from 'zod';
import { requireStaff } from '../../platform/access/actor';
import { pastTenants, type Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { found } from '../../platform/errors';
import { groupedBy } from '../../platform/grouping';
import { flag } from '../../platform/http/fields';
import { containing, listFields, mapPage, paginate, type Page } from '../../platform/http/list';
import { DAY_MS, now } from '../../platform/time';
import { gradeOf } from '../threat-scores/formula';
import { noRisks } from '../threat-scores/service';
import { IS_ASSESSING, IS_STALE } from './queue';
import type { Assessment, Rating, trend } from './schemas';
import type { StoredAssessment } from './tables';

const MIN_PEERS = 5;
const YEAR_MS = 365.25 * DAY_MS;

export const RATING_COLUMNS = [
  'domain',
  'score',
  'counts',
  'logo',
  'latest_breach_at',
  'latest_breach_link',
  'latest_risk_at',
  'assessed_at',
] as const;

type Rated = Pick<StoredAssessment, (typeof RATING_COLUMNS)[number]> & {
  is_assessing: boolean;
  is_stale: boolean;
};

export function presentRating(row: Rated): Rating {
  const unrated = row.is_assessing ? 'assessing' : 'not_rated';
  return {
    ...row,
    status: row.score === null ? unrated : row.is_stale ? 'stale' : 'rated',
    threat_score_grade: row.score === null ? null : gradeOf(row.score),
    severity_breakdown: row.counts ?? noRisks().severity,
    media: row.logo ? { url: row.logo } : null,
  };
}

const PENDING_COUNT = sql<number>`(select count(*) from supplier_findings
  where assessment_uuid = supplier_assessments.uuid and review = 'pending' and resolved_at is null)`;
const DISPUTE_COUNT = sql<number>`(select count(*) from supplier_disputes join supplier_findings as finding on finding.uuid = finding_uuid
  where assessment_uuid = supplier_assessments.uuid and status = 'open')`;
const FOLLOWER_COUNT = sql<number>`(select count(*) from suppliers where assessment_uuid = supplier_assessments.uuid)`;

export const assessmentListQuery = z.strictObject({
  ...listFields('domain', 'score', 'follower_count', 'assessed_at'),
  needs_attention: flag.optional().describe('Those with a match to review, or an open dispute.'),
});

/** Staff list them all. Anyone else names, with `uuids`, those that they follow. */
export async function listAssessments(
  { db, actor }: Scope,
  query: z.infer<typeof assessmentListQuery>,
): Promise<Page<Assessment>> {
  if (!query.uuids || query.needs_attention || query.sort_by === 'follower_count')
    requireStaff(actor);
  const forStaff = (count: RawBuilder<number>): RawBuilder<number | null> =>
    actor.isStaff ? count : sql`null::integer`;
  let rows = db
    .selectFrom('supplier_assessments')
    .selectAll()
    .select([
      IS_ASSESSING.as('is_assessing'),
      IS_STALE.as('is_stale'),
      forStaff(FOLLOWER_COUNT).as('follower_count'),
      forStaff(PENDING_COUNT).as('pending_count'),
      forStaff(DISPUTE_COUNT).as('dispute_count'),
    ]);
  if (!actor.isStaff)
    rows = rows.where(
      'uuid',
      'in',
      db
        .selectFrom('suppliers')
        .select('assessment_uuid')
        .where(isAnyOf('company_uuid', actor.companyUuids)),
    );
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.search)
    rows = rows.where(sql<boolean>`concat_ws(' ', domain, name) ilike ${containing(query.search)}`);
  if (query.needs_attention)
    rows = rows.where(sql<boolean>`${PENDING_COUNT} + ${DISPUTE_COUNT} > 0`);
  const sorts = {
    domain: [sql`domain`],
    score: [sql`coalesce(score, -1)`],
    follower_count: [FOLLOWER_COUNT],
    assessed_at: [sql`coalesce(assessed_at, 'epoch')`],
  };
  return mapPage(await paginate(db, rows, query, { sorts }), (row) => ({
    ...row,
    ...presentRating(row),
    profile: row,
    domain_info: {
      ...row,
      name: row.domain,
      age: row.registered_at
        ? Math.max(0, Math.floor((Date.parse(now()) - Date.parse(row.registered_at)) / YEAR_MS))
        : null,
      reputation: row.reputation?.level ?? null,
      reputation_reason: row.reputation?.reason ?? null,
    },
    host_count: row.hosts.length,
    software: [...groupedBy(row.installations, ({ product }) => product.name)].map(
      ([name, own]) => ({
        name,
        versions: [...new Set(own.flatMap(({ version }) => version ?? []))],
      }),
    ),
  }));
}

export async function getAssessment(scope: Scope, uuid: string): Promise<Assessment> {
  return found(
    (await listAssessments(scope, { uuids: [uuid], sort_by: 'domain' })).data[0],
    'Supplier',
  );
}

/** The last snapshot of each of the last twelve months, and the mean of its sector's others. */
export async function trendOf(caller: Scope, uuid: string): Promise<z.infer<typeof trend>> {
  const { profile, is_demo: isDemo } = await getAssessment(caller, uuid);
  const { rows } = await pastTenants(caller, ({ db }) =>
    sql<{ month: string; own: number | null; average: number | null }>`
    select month, min(score) filter (where is_own) as own,
      case when count(*) filter (where not is_own) >= ${MIN_PEERS} then round(avg(score) filter (where not is_own)) end as average
    from (
      select distinct on (assessment_uuid, month) to_char(day, 'YYYY-MM') as month, snapshots.score, assessment_uuid = ${uuid} as is_own
      from supplier_snapshots as snapshots join supplier_assessments as assessed on assessed.uuid = assessment_uuid
      where (assessment_uuid = ${uuid} or (sector = ${profile.sector} and is_demo = ${isDemo}))
        and day >= date_trunc('month', now() at time zone 'utc') - interval '11 months'
      order by assessment_uuid, month, day desc
    ) as monthly group by month order by month`.execute(db),
  );
  const series = (key: 'own' | 'average'): { month: string; score: number }[] =>
    rows.flatMap(({ month, [key]: score }) => (score === null ? [] : [{ month, score }]));
  return { supplier: series('own'), average: series('average') };
}
