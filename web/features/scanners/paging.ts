import { tableVariables } from '../../ui/table/view';

/** The variables of a list that has one order only. */
export function pagingOf(url: URL): { first: number; page: number } {
  const { first, page } = tableVariables(url, [{ key: 'CREATED_AT', direction: 'DESC' }]);
  return { first, page };
}
