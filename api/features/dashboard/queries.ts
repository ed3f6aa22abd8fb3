import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { forbidden } from '../../platform/errors';
import { addDays, dayOf, now } from '../../platform/time';
import { ASSET_TYPES } from '../assets/hosts';
import { requireCompany } from '../companies/selection';
import { STATUSES } from '../risks/tables';
import { SEVERITIES } from '../severities/severity';
import { noRisks } from '../threat-scores/service';
import type { AssetStat, RiskOverview } from './schemas';

function weekAgo(): string {
  return dayOf(addDays(now(), -7));
}

export async function getAssetStats(scope: Scope, uuid: string): Promise<AssetStat[]> {
  const rows = await scope.db
    .selectFrom('asset_counts')
    .select([
      'type',
      sql<number>`sum(change)`.as('count'),
      sql<number>`coalesce(sum(change) filter (where day > ${weekAgo()}), 0)`.as('net_change'),
    ])
    .where('company_uuid', '=', await requireCompany(scope, uuid))
    .groupBy('type')
    .execute();
  return ASSET_TYPES.map(
    (type) => rows.find((row) => row.type === type) ?? { type, count: 0, net_change: 0 },
  );
}

export async function getRiskOverview(scope: Scope, uuid?: string): Promise<RiskOverview> {
  if (scope.actor.isConfined) throw forbidden();
  const companyUuid = await requireCompany(scope, uuid);
  const current = await scope.db
    .selectFrom('threat_scores')
    .select(['score', 'counts', 'updated_at'])
    .where('company_uuid', '=', companyUuid)
    .executeTakeFirst();
  const earlier = await scope.db
    .selectFrom('threat_score_snapshots')
    .select(['score', 'counts'])
    .where('company_uuid', '=', companyUuid)
    .where('day', '<=', weekAgo())
    .orderBy('day', 'desc')
    .limit(1)
    .executeTakeFirst();
  const counts = current?.counts ?? noRisks();
  const before = earlier?.counts ?? noRisks();
  return {
    score: current?.score ?? null,
    score_change: current && earlier ? current.score - earlier.score : null,
    risks_count: SEVERITIES.reduce((total, severity) => total + counts.severity[severity], 0),
    severities: SEVERITIES.map((severity) => ({
      severity,
      count: counts.severity[severity],
      change: counts.severity[severity] - before.severity[severity],
    })),
    statuses: STATUSES.map((status) => ({
      status,
      count: counts.status[status],
      change: counts.status[status] - before.status[status],
    })),
    updated_at: current?.updated_at ?? null,
  };
}
