import { lowerEach, sortQuery, withoutNulls } from '../../conversions';
import type { AssetChangeFilter, CompanyAssetsArgs } from '../../generated/resolvers';
import type { BatchQuery } from '../../loaders';

const SORT_KEYS = {
  VALUE: 'value',
  TYPE: 'type',
  PORT: 'port',
  RATING: 'risk_rating',
  SEVERITY: 'severity',
  CHANGED_AT: 'changes_at',
  FIRST_SEEN_AT: 'first_seen_at',
  LAST_SEEN_AT: 'last_seen_at',
} as const;

export function assetListQuery(
  args: Partial<CompanyAssetsArgs>,
): BatchQuery<'/v1/batches/company-assets'> {
  const filter = withoutNulls(args.filter ?? {});
  return {
    search: filter.search,
    type: lowerEach(filter.types),
    standing: lowerEach(filter.standings),
    tag_uuid: filter.tagUuids,
    rating_band: lowerEach(filter.ratingBands),
    severity: lowerEach(filter.severities),
    is_monitored: filter.isMonitored,
    is_over_limit: filter.isOverLimit,
    could_not_check: filter.couldNotCheck,
    provider: filter.provider,
    country: filter.countries,
    city: filter.city,
    parent_uuid: filter.hostUuid,
    updated_since: filter.updatedSince,
    ...sortQuery(args.sort, SORT_KEYS),
  };
}

export function changeListQuery(
  input: AssetChangeFilter | null | undefined,
): BatchQuery<'/v1/batches/company-changes'> {
  const filter = withoutNulls(input ?? {});
  return {
    search: filter.search,
    kind: lowerEach(filter.kinds),
    type: lowerEach(filter.types),
    asset_uuid: filter.assetUuid,
    scan_uuid: filter.scanUuid,
    date_from: filter.from,
    date_to: filter.to,
  };
}
