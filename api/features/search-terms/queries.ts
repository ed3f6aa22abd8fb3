import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { found } from '../../platform/errors';
import { requireAll } from '../../platform/http/bulk';
import { containing, paginate } from '../../platform/http/list';
import { inCompanies, selectCompanies } from '../companies/selection';
import type { ListEntries } from '../scope/queries';
import type { SearchTerm } from './schemas';

export const listTerms: ListEntries<SearchTerm> = async (scope, query) => {
  let rows = scope.db
    .selectFrom('search_terms')
    .selectAll()
    .select('label as value')
    .where(inCompanies(await selectCompanies(scope, query)))
    .where('vip_profile_uuid', 'is', null);
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.search) rows = rows.where('label', 'ilike', containing(query.search));
  return paginate(scope.db, rows, query, {
    sorts: { value: [sql`lower(label)`], created_at: [sql`created_at`] },
  });
};

export async function loadTerms(scope: Scope, uuids: string[]): Promise<SearchTerm[]> {
  return requireAll(
    (await listTerms(scope, { uuids, sort_by: 'value' })).data,
    uuids,
    'Search term',
  );
}

export async function getTerm(scope: Scope, termUuid: string): Promise<SearchTerm> {
  return found((await loadTerms(scope, [termUuid]))[0], 'Search term');
}
