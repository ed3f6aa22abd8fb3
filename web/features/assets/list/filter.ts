import type { AssetFilter } from '../../../__generated__/AssetListScreenQuery.graphql';
import { UUID } from '../../../app/scope';
import { SEVERITIES } from '../../../ui/badges';
import { chosenIn, takeFilters } from '../../../ui/table/filters';
import { readSearch, type SortKeys } from '../../../ui/table/view';
import { RATING_BANDS } from '../editing/rating';
import type { ExportFields } from '../ExportButton';
import { ASSET_TYPES, STANDINGS } from '../kinds';
import type { AssetList } from './lists';

export const CONDITIONS = ['COULD_NOT_CHECK', 'NOT_MONITORED', 'OVER_LIMIT'] as const;

const OTHER_SORTS = [
  { key: 'SEVERITY', direction: 'ASC' },
  { key: 'RATING', direction: 'DESC' },
  { key: 'PORT', direction: 'ASC' },
  { key: 'FIRST_SEEN_AT', direction: 'DESC' },
  { key: 'LAST_SEEN_AT', direction: 'DESC' },
] as const;
export type SortKey = 'VALUE' | 'TYPE' | (typeof OTHER_SORTS)[number]['key'];

export const SORT_KEYS: SortKeys<SortKey> = [
  { key: 'VALUE', direction: 'ASC' },
  { key: 'TYPE', direction: 'ASC' },
  ...OTHER_SORTS,
];

export function filtersName(list: AssetList): string {
  return `assets/${list.slug}`;
}

export function tagsIn(address: URLSearchParams): string[] {
  return (address.get('tag_uuid') ?? '').split(',').filter((uuid) => UUID.test(uuid));
}

/** For a loader: the filter that the list, the address and the kept filters describe together. */
export function assetFilterAt(url: URL, list: AssetList): AssetFilter {
  const kept = takeFilters(url, filtersName(list));
  const address = url.searchParams;
  const conditions = chosenIn(address.get('show'), CONDITIONS);
  const text = (param: string): string | undefined => address.get(param)?.trim().slice(0, 255);
  return {
    search: readSearch(address),
    types: list.type ? [list.type] : chosenIn(address.get('type'), ASSET_TYPES),
    standings: list.standing ? [list.standing] : chosenIn(address.get('standing'), STANDINGS),
    severities: chosenIn(kept.get('severity'), SEVERITIES),
    ratingBands: chosenIn(address.get('rating'), RATING_BANDS),
    tagUuids: tagsIn(address),
    couldNotCheck: conditions.includes('COULD_NOT_CHECK') || undefined,
    isMonitored: conditions.includes('NOT_MONITORED') ? false : undefined,
    isOverLimit: conditions.includes('OVER_LIMIT') || undefined,
    provider: text('provider'),
    countries: text('country')
      ?.split(',')
      .filter((code) => /^[a-z]{2}$/i.test(code)),
    city: text('city'),
  };
}

/** The same filter, as the CSV export takes it. */
export function exportFields(filter: AssetFilter): ExportFields {
  return {
    search: filter.search,
    type: filter.types?.join().toLowerCase(),
    standing: filter.standings?.join().toLowerCase(),
    severity: filter.severities?.join().toLowerCase(),
    rating_band: filter.ratingBands?.join().toLowerCase(),
    tag_uuid: filter.tagUuids?.join(),
    could_not_check: filter.couldNotCheck,
    is_monitored: filter.isMonitored,
    is_over_limit: filter.isOverLimit,
    provider: filter.provider,
    country: filter.countries?.join(),
    city: filter.city,
  };
}
