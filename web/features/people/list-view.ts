import type { PersonFilter, PersonSort } from '../../__generated__/PeopleScreenQuery.graphql';
import { chosenIn } from '../../ui/table/filters';
import { readSearch, tableVariables } from '../../ui/table/view';
import { IDENTITY_TYPES } from './labels';

export const SORT_KEYS = [
  { key: 'NAME', direction: 'ASC' },
  { key: 'DEPARTMENT', direction: 'ASC' },
  { key: 'THREAT_SCORE', direction: 'DESC' },
  { key: 'LATEST_RISK_AT', direction: 'DESC' },
] as const;

export function filterIn(address: URLSearchParams): PersonFilter {
  return {
    search: readSearch(address),
    identityTypes: chosenIn(address.get('identity_type'), IDENTITY_TYPES),
    department: address.get('department')?.trim().slice(0, 255) || null,
    isVip: address.get('is_vip') === 'true' || null,
  };
}

/** For the loader of a screen with the table of people. */
export function listVariables({ url }: { url: URL }): {
  filter: PersonFilter;
  sort: PersonSort;
  first: number;
  page: number;
} {
  return { ...tableVariables(url, SORT_KEYS), filter: filterIn(url.searchParams) };
}

/** The same filter, as the CSV export takes it. Empty when nothing is filtered out. */
export function exportQuery(filter: PersonFilter): URLSearchParams {
  const fields = {
    search: filter.search,
    identity_type: filter.identityTypes?.join().toLowerCase(),
    department: filter.department,
    is_vip: filter.isVip,
  };
  return new URLSearchParams(
    Object.entries(fields).flatMap(([name, value]) => (value ? [[name, String(value)]] : [])),
  );
}
