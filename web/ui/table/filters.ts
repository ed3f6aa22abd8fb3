import { replace } from 'react-router';
import { readStored, useStored, writeStored } from '../stored';
import { useAddressChange } from './use-address';

// These filters may arrive in the address. They are then taken out of it and kept in this browser.
const KEPT_FILTERS = [
  'status',
  'severity',
  'assigned_to',
  'check_type',
  'trial',
  'unread',
  'is_matched',
  'date_from',
  'date_to',
];

export const FILTERS_KEY = 'filters:';

/** For a loader: the kept filters. Those in the address replace them, and cause a redirect. */
export function takeFilters(url: URL, name: string): URLSearchParams {
  const given = [...url.searchParams].filter(([filter]) => KEPT_FILTERS.includes(filter));
  if (given.length === 0) return new URLSearchParams(readStored(FILTERS_KEY + name) ?? '');
  writeStored(FILTERS_KEY + name, new URLSearchParams(given).toString());
  for (const [filter] of given) url.searchParams.delete(filter);
  // eslint-disable-next-line @typescript-eslint/only-throw-error -- how a loader redirects
  throw replace(url.pathname + url.search);
}

export interface Filters {
  values: URLSearchParams;
  set: (filter: string, value: string | null) => void;
  /** Also clears the search, and the given parts of the address. */
  reset: (...addressParams: string[]) => void;
}

export function useFilters(name: string): Filters {
  const key = FILTERS_KEY + name;
  const values = new URLSearchParams(useStored(key) ?? '');
  const changeAddress = useAddressChange();
  return {
    values,
    set(filter, value) {
      const next = new URLSearchParams(values);
      if (value) next.set(filter, value);
      else next.delete(filter);
      writeStored(key, next.toString());
      changeAddress();
    },
    reset(...addressParams) {
      writeStored(key, '');
      changeAddress(Object.fromEntries(['search', ...addressParams].map((param) => [param, null])));
    },
  };
}

/** The known values in a comma-separated filter, in any case. */
export function chosenIn<Value extends string>(
  text: string | null,
  known: readonly Value[],
): Value[] {
  const given = text?.toUpperCase().replaceAll(' ', '_').split(',') ?? [];
  return known.filter((value) => given.includes(value));
}
