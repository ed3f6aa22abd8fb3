import { readStored } from '../stored';

// What a table shows. Search, sort and page are in the address; the page size is kept for each
// screen in this browser.

export const PAGE_SIZES = [5, 10, 20, 50, 100, 500, 1000];
const DEFAULT_PAGE_SIZE = 20;

export interface Sort<Key extends string = string> {
  key: Key;
  direction: 'ASC' | 'DESC';
}

/** A table's sort keys, each with the direction that it starts in. The first is the default. */
export type SortKeys<Key extends string> = readonly [Sort<Key>, ...Sort<Key>[]];

export class UnknownSort extends Error {}

/** The same for a screen whichever company or record it shows. */
export function pageSizeKey(pathname: string): string {
  const screen = pathname
    .replace(/\/(company|organisation)\/[^/]+/g, '')
    .replace(/[0-9a-f-]{36}/gi, ':uuid');
  return `pageSize:${screen}`;
}

export function readPageSize(pathname: string): number {
  const stored = Number(readStored(pageSizeKey(pathname)));
  return PAGE_SIZES.includes(stored) ? stored : DEFAULT_PAGE_SIZE;
}

export function readSort<Key extends string>(
  params: URLSearchParams,
  keys: SortKeys<Key>,
): Sort<Key> {
  const name = params.get('sort_by')?.toUpperCase();
  const sort = name ? keys.find(({ key }) => key === name) : keys[0];
  if (!sort) throw new UnknownSort(`This list cannot be sorted by "${params.get('sort_by')}".`);
  const order = params.get('order_by')?.toUpperCase();
  return order === 'ASC' || order === 'DESC' ? { key: sort.key, direction: order } : sort;
}

export function readSearch(params: URLSearchParams): string | null {
  return params.get('search')?.trim().slice(0, 255) || null;
}

export function pageVariables(url: URL): { first: number; page: number } {
  const page = Math.trunc(Number(url.searchParams.get('page')));
  return { first: readPageSize(url.pathname), page: page >= 1 ? Math.min(page, 1e6) : 1 };
}

/** The variables that every table's query takes. */
export function tableVariables<Key extends string>(
  url: URL,
  keys: SortKeys<Key>,
): { first: number; page: number; sort: Sort<Key> } {
  return { ...pageVariables(url), sort: readSort(url.searchParams, keys) };
}

/** What a `ChoiceFilter` has put in the address, as a list of one. */
export function readChoice<Choice extends string>(
  url: URL,
  name: string,
  choices: readonly Choice[],
): Choice[] | null {
  const chosen = choices.find((choice) => choice === url.searchParams.get(name)?.toUpperCase());
  return chosen ? [chosen] : null;
}
