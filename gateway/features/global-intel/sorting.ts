import { lower } from '../../conversions';

/** For sorts whose keys are the API's own, in upper case. */
export function sortBy<Key extends string>(
  sort: { key: Key; direction?: 'ASC' | 'DESC' | null } | null | undefined,
): { sort_by?: Lowercase<Key>; order_by?: 'asc' | 'desc' } {
  return { sort_by: lower(sort?.key), order_by: lower(sort?.direction) };
}
