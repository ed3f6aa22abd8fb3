import { sql } from 'kysely';
import { can } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { found } from '../../platform/errors';
import { HOST_TYPES } from '../assets/hosts';
import { requireCompany } from '../companies/selection';
import { requireTier } from '../licences/limits';
import { ACTIVE_STATUSES } from '../risks/lifecycle';
import { severityAt } from '../severities/severity';
import type { AssetGraph, AssetGraphQuery } from './schemas';
import { partOf, shapeGraph, topNames, type GraphAsset } from './shape';

const MAX_ASSETS = 30_000;

/** Hosts come before ports, so that a cut takes the leaves. */
async function loadAssets({ db, actor }: Scope, companyUuid: string): Promise<GraphAsset[]> {
  const assets = await db
    .selectFrom('assets')
    .select([
      'uuid',
      'type',
      'value',
      'standing',
      'parent_uuid',
      'provider',
      'service',
      'fingerprint',
    ])
    .where('company_uuid', '=', companyUuid)
    .where(isAnyOf('standing', ['in_scope', 'dependency']))
    .where(isAnyOf('type', [...HOST_TYPES, 'port']))
    .orderBy(sql`array_position(${[...HOST_TYPES, 'port']}::text[], type)`)
    .orderBy('port')
    .orderBy(sql`value collate "C"`)
    .limit(MAX_ASSETS + 1)
    .execute();
  const subject = sql<
    string | null
  >`case subject_type when 'port' then port_uuid else host_uuid end`;
  const risks = await db
    .selectFrom('risks')
    .select([
      subject.as('uuid'),
      sql<number>`count(*)`.as('count'),
      sql<number>`min(severity)`.as('level'),
    ])
    .where('company_uuid', '=', companyUuid)
    .where('review', '=', 'approved')
    .where(isAnyOf('status', ACTIVE_STATUSES))
    .where(sql.lit(can(actor, 'risks:viewAny')))
    .groupBy(subject)
    .execute();
  const risksOn = new Map(risks.map((row) => [row.uuid, row]));
  return assets.map((asset) => {
    const own = risksOn.get(asset.uuid);
    return { ...asset, risk_count: own?.count ?? 0, severity: own ? severityAt(own.level) : null };
  });
}

export async function getAssetGraph(scope: Scope, query: AssetGraphQuery): Promise<AssetGraph> {
  const { db } = scope;
  const companyUuid = await requireCompany(scope, query.company_uuid);
  await requireTier(scope, 'trial', 'Asset visualisation is not part of the free licence.');
  const assets = await loadAssets(scope, companyUuid);
  const pointers = await db
    .selectFrom('asset_links')
    .select(['from_uuid as from', 'to_uuid as to'])
    .where('company_uuid', '=', companyUuid)
    .where('ended_at', 'is', null)
    .where(isAnyOf('relation', ['address', 'alias']))
    .execute();
  const primary = await db
    .selectFrom('profile_domains')
    .select('value')
    .where('company_uuid', '=', companyUuid)
    .where('is_primary', '=', true)
    .executeTakeFirst();

  const whole = shapeGraph(assets.slice(0, MAX_ASSETS), pointers);
  const domains = topNames(whole).map(({ id, label }) => ({ uuid: id, label }));
  const wanted = query.domain_uuid ?? assets.find(({ value }) => value === primary?.value)?.uuid;
  const chosen = domains.find(({ uuid }) => uuid === wanted);
  if (query.domain_uuid) found(chosen, 'Domain');
  const domainUuid = query.all_domains ? null : (chosen?.uuid ?? null);
  return {
    ...(domainUuid ? partOf(whole, domainUuid) : whole),
    domains,
    domain_uuid: domainUuid,
    is_truncated: assets.length > MAX_ASSETS,
  };
}
