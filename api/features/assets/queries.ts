import { sql, type RawBuilder } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { containing, paginate, type Page } from '../../platform/http/list';
import { inCompanies, selectCompanies, type CompanySelection } from '../companies/selection';
import { levelOf } from '../severities/severity';
import type { AssetType } from './hosts';
import { IS_OVER_LIMIT, isUnfinished, presentAssets, riskTotals } from './presentation';
import { bandOf, RATING, RATINGS } from './rating';
import type { Asset, AssetListQuery } from './schemas';
import { valueContains } from './search';
import { sortsFor } from './sorts';

export const COUNTRY = sql<string>`facts -> 'location' ->> 'country'`;
export const CITY = sql<string | null>`facts -> 'location' ->> 'city'`;

export async function couldNotCheck(
  scope: Scope,
  companies: CompanySelection,
): Promise<RawBuilder<boolean>> {
  return sql`uuid in
    (select asset_uuid from asset_checks where ${inCompanies(companies)} and ${await isUnfinished(scope)})`;
}

function conditionsOf(query: AssetListQuery, companies: CompanySelection): RawBuilder<boolean>[] {
  const { uuids, rating_band: bands } = query;
  const standings = query.standing ?? (uuids ? undefined : ['in_scope']);
  const ratings = bands && RATINGS.filter((rating) => bands.includes(bandOf(rating)));
  const conditions: (RawBuilder<boolean> | false | '' | undefined)[] = [
    inCompanies(companies),
    uuids && isAnyOf('uuid', uuids),
    standings && isAnyOf('standing', standings),
    query.type && isAnyOf('type', query.type),
    query.parent_uuid && sql`parent_uuid = ${query.parent_uuid}`,
    query.tag_uuid &&
      sql`uuid in (select asset_uuid from asset_tags where ${isAnyOf('tag_uuid', query.tag_uuid)})`,
    ratings && sql`${RATING} = any(${ratings})`,
    query.severity && isAnyOf('worst_severity', query.severity.map(levelOf)),
    query.is_monitored !== undefined && sql`is_monitored = ${query.is_monitored}`,
    query.is_over_limit !== undefined && sql`${IS_OVER_LIMIT} = ${query.is_over_limit}`,
    query.provider && sql`provider = ${query.provider}`,
    query.country && sql`${COUNTRY} = any(${query.country})`,
    query.updated_since && sql`updated_at >= ${query.updated_since}`,
    query.city && sql`${CITY} = ${query.city}`,
  ];
  return conditions.flatMap((condition) => (condition ? [condition] : []));
}

/** `types` are those of a typed collection, which the query's `type` can only narrow. */
export async function listAssets(
  scope: Scope,
  query: AssetListQuery,
  types?: readonly AssetType[],
): Promise<Page<Asset>> {
  const type = types?.filter((member) => query.type?.includes(member) ?? true) ?? query.type;
  const companies = await selectCompanies(scope, query);
  let rows = scope.db
    .selectFrom('assets')
    .$if(query.severity !== undefined || query.sort_by === 'severity', (assets) =>
      assets.leftJoin(riskTotals(inCompanies(companies)), 'totals.asset_uuid', 'assets.uuid'),
    )
    .selectAll('assets');
  for (const condition of conditionsOf({ ...query, type }, companies)) rows = rows.where(condition);
  if (query.could_not_check !== undefined) {
    const unchecked = await couldNotCheck(scope, companies);
    rows = rows.where(query.could_not_check ? unchecked : sql<boolean>`not ${unchecked}`);
  }
  if (query.search) {
    const pattern = containing(query.search);
    rows = rows.where(
      sql<boolean>`(${await valueContains(scope, companies, query.search)}
        or service ilike ${pattern} or fingerprint ilike ${pattern})`,
    );
  }
  const { data, meta } = await paginate(scope.db, rows, query, { sorts: sortsFor(type) });
  return { data: await presentAssets(scope, data), meta };
}

export async function loadAssets(
  scope: Scope,
  uuids: string[],
  types?: readonly AssetType[],
): Promise<Asset[]> {
  return (await listAssets(scope, { uuids, sort_by: 'value' }, types)).data;
}
