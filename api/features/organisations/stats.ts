import { sql } from 'kysely';
import { can } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { addDays, now } from '../../platform/time';
import { TIERS, type Tier } from '../licences/tiers';
import { SEVERITIES, type Severity } from '../severities/severity';
import { GRADES, scoresOf, type Grade } from '../threat-scores/formula';
import { getLedOrganisation } from './queries';
import type { OrganisationStats } from './schemas';

const EXPIRING_WITHIN_DAYS = 30;

type Totals = Record<
  Tier | Grade | Severity | 'companies' | 'open' | 'expiring' | 'expired' | 'assets',
  number
> & {
  average: number | null;
};

/** One pass over the members. Row-level security leaves out the scores and assets of those without a grant. */
export async function getStats(scope: Scope, uuid: string): Promise<OrganisationStats> {
  const { db, actor } = scope;
  await getLedOrganisation(scope, uuid);
  const seesRisks = can(actor, 'risks:viewAny');
  const counts = [
    ...TIERS.map((tier) => sql`count(*) filter (where licence_tier = ${tier}) as ${sql.id(tier)}`),
    ...GRADES.map((grade) => {
      const [lowest, highest] = scoresOf(grade);
      return sql`count(*) filter (where score between ${lowest} and ${highest}) as ${sql.id(grade)}`;
    }),
    ...SEVERITIES.map(
      (severity) =>
        sql`coalesce(sum((counts -> 'severity' ->> ${severity}::text)::integer), 0) as ${sql.id(severity)}`,
    ),
  ];
  const { rows } = await sql<Totals>`
    with members as (
      select uuid, licence_tier, licence_expires_at,
        ${actor.isStaff} or uuid in (select unnest(${actor.companyUuids}::uuid[])) as is_open
      from companies where organisation_uuid = ${uuid} and archived_at is null
    )
    select ${sql.join(counts)}, count(*) as companies, count(*) filter (where is_open) as open,
      count(*) filter (where licence_expires_at <= now()) as expired,
      count(*) filter (where licence_expires_at > now()
        and licence_expires_at <= ${addDays(now(), EXPIRING_WITHIN_DAYS)}) as expiring,
      round(avg(score)) as average,
      (select coalesce(sum(change), 0) from asset_counts
        where company_uuid in (select uuid from members where is_open)) as assets
    from members left join threat_scores on company_uuid = uuid and is_open and ${seesRisks}`.execute(
    db,
  );
  const [totals] = rows;
  if (!totals) throw new Error('An aggregate gave no row.');
  return {
    ...totals,
    restricted: totals.companies - totals.open,
    tiers: TIERS.map((tier) => ({ acl_name: tier, count: totals[tier] })),
    average_score: totals.average,
    grades: GRADES.map((grade) => ({ grade, count: totals[grade] })),
    severity: seesRisks ? totals : null,
    assets: can(actor, 'assets:viewAny') ? totals.assets : null,
  };
}
