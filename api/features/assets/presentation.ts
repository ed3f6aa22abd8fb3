import { sql, type AliasedRawBuilder, type RawBuilder } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { found } from '../../platform/errors';
import { groupedBy } from '../../platform/grouping';
import { pluginsHiddenFrom } from '../plugins/controls';
import { ACTIVE_STATUSES } from '../risks/lifecycle';
import { presentSeverity } from '../severities/schemas';
import { loadProviders } from '../sources/providers';
import { bandOf, ratingAt } from './rating';
import type { Asset, AssetName } from './schemas';
import { unicodeOf } from './spelling';
import type { StoredAsset } from './tables';

/** For a row of `asset_checks`. A hidden plugin's is left out, as the asset's page would not explain it. */
export async function isUnfinished(scope: Scope): Promise<RawBuilder<boolean>> {
  const hidden = [...(await pluginsHiddenFrom(scope))];
  return sql<boolean>`(outcome in ('failed', 'partial') and check_key <> all(${hidden}))`;
}

interface RiskTotal {
  asset_uuid: string;
  worst_severity: number;
  risk_count: number;
}

/** The active, published risks that meet a condition, by asset. A port's also count for its host. */
export function riskTotals(condition: RawBuilder<boolean>): AliasedRawBuilder<RiskTotal, 'totals'> {
  return sql<RiskTotal>`(
    select asset_uuid, min(severity) as worst_severity, count(*) as risk_count
    from risks, lateral (values (host_uuid), (port_uuid)) as affected (asset_uuid)
    where ${condition} and review = 'approved' and ${isAnyOf('status', ACTIVE_STATUSES)}
    group by asset_uuid)`.as('totals');
}

function labelOf({ type, value, facts: { software } }: StoredAsset): string {
  if (type !== 'software' || !software) return unicodeOf(value) ?? value;
  return software.version ? `${software.name} ${software.version}` : software.name;
}

function isSeed({ uuid, seed_uuid: seedUuid, standing }: StoredAsset): boolean {
  return uuid === seedUuid && standing !== 'gone';
}

// What stands on a file's word alone is unmonitored too, but not for want of room.
function isOverLimit(asset: StoredAsset): boolean {
  return asset.standing === 'in_scope' && !asset.is_monitored && !asset.is_imported;
}

export const IS_OVER_LIMIT = sql<boolean>`(standing = 'in_scope' and not is_monitored and not is_imported)`;

/** Adds what other tables know, for one page of assets at a time. */
export async function presentAssets(
  scope: Scope,
  stored: readonly (StoredAsset & { updated_at: string })[],
): Promise<Asset[]> {
  if (stored.length === 0) return [];
  const { db } = scope;
  const uuids = stored.map(({ uuid }) => uuid);
  const owned = isAnyOf('company_uuid', [...new Set(stored.map((asset) => asset.company_uuid))]);
  const totals = await db
    .selectFrom(riskTotals(sql`(${isAnyOf('host_uuid', uuids)} or ${isAnyOf('port_uuid', uuids)})`))
    .selectAll()
    .execute();
  const tags = await db
    .selectFrom('asset_tags')
    .innerJoin('tags', 'tags.uuid', 'tag_uuid')
    .select(['asset_uuid', 'tags.uuid', 'name', 'category'])
    .where(isAnyOf('asset_uuid', uuids))
    .orderBy(sql`lower(name)`)
    .execute();
  const unfinished = await db
    .selectFrom('asset_checks')
    .select('asset_uuid')
    .where(owned)
    .where(isAnyOf('asset_uuid', uuids))
    .where(await isUnfinished(scope))
    .execute();
  const chosen = await db
    .selectFrom('scan_scopes')
    .select('asset_uuid')
    .where(isAnyOf('asset_uuid', uuids))
    .execute();
  const primaries = stored.some(isSeed)
    ? await db
        .selectFrom('profile_domains')
        .select(['company_uuid', 'value'])
        .where(owned)
        .where('is_primary', '=', true)
        .execute()
    : [];
  const providers = stored.some(({ provider }) => provider) ? await loadProviders(scope) : null;

  const totalsOf = new Map(totals.map((total) => [total.asset_uuid, total]));
  const isChosen = new Set(chosen.map((row) => row.asset_uuid));
  const tagsOf = groupedBy(tags, (tag) => tag.asset_uuid);
  const unfinishedOf = groupedBy(unfinished, (check) => check.asset_uuid);
  return stored.map((asset) => {
    const { uuid, type, value, facts } = asset;
    const total = totalsOf.get(uuid);
    const rating = ratingAt(asset.risk_index);
    return {
      ...asset,
      unicode: unicodeOf(value),
      label: labelOf(asset),
      scheme: type === 'web_application' ? value.slice(0, value.indexOf(':')) : null,
      platform: facts.account?.platform ?? null,
      is_private: facts.bucket?.is_private ?? null,
      in_scope: asset.standing === 'in_scope',
      in_scanning_scope: isChosen.has(uuid),
      is_seed: isSeed(asset),
      is_primary: primaries.some(
        (domain) => domain.company_uuid === asset.company_uuid && domain.value === value,
      ),
      is_over_limit: isOverLimit(asset),
      is_dynamic: type === 'ip_address' && providers?.index.find(value) !== undefined,
      has_location: facts.location !== undefined,
      risk_rating: rating,
      rating_band: bandOf(rating),
      severity: total ? presentSeverity(total.worst_severity) : null,
      risk_count: total?.risk_count ?? 0,
      unfinished_check_count: unfinishedOf.get(uuid)?.length ?? 0,
      tags: tagsOf.get(uuid) ?? [],
      changes_at: asset.changed_at,
    };
  });
}

/** Looks up the assets that a page of links, records or changes refers to. */
export async function loadNames(
  { db }: Scope,
  uuids: string[],
): Promise<(uuid: string) => AssetName> {
  const rows = await db
    .selectFrom('assets')
    .select(['uuid', 'type', 'value'])
    .where(isAnyOf('uuid', [...new Set(uuids)]))
    .execute();
  const names = new Map(rows.map((row) => [row.uuid, { ...row, unicode: unicodeOf(row.value) }]));
  return (uuid) => found(names.get(uuid), 'Asset');
}
