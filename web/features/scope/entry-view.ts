import { readSearch, tableVariables } from '../../ui/table/view';

export const SORT_KEYS = [
  { key: 'VALUE', direction: 'ASC' },
  { key: 'CREATED_AT', direction: 'DESC' },
] as const;
export type SortKey = (typeof SORT_KEYS)[number]['key'];

/** The variables of a list of domains, ranges or rules. */
export function entryVariables({
  url,
}: {
  url: URL;
}): ReturnType<typeof tableVariables<SortKey>> & { search: string | null } {
  return { ...tableVariables(url, SORT_KEYS), search: readSearch(url.searchParams) };
}
