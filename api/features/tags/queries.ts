import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { containing, paginate, type Page } from '../../platform/http/list';
import { inCompanies, selectCompanies } from '../companies/selection';
import type { Tag, TagListQuery } from './schemas';

const SORTS = {
  name: [sql`lower(name)`],
  category: [sql`lower(category)`, sql`lower(name)`],
  created_at: [sql`created_at`],
};

const IS_IN_USE = sql<boolean>`exists (select from risk_tags where tag_uuid = tags.uuid)
  or exists (select from asset_tags where tag_uuid = tags.uuid)`;

export async function listTags(
  scope: Scope,
  query: TagListQuery,
  withGlobal = true,
): Promise<Page<Tag>> {
  const owned = inCompanies(await selectCompanies(scope, query));
  let rows = scope.db
    .selectFrom('tags')
    .selectAll()
    .select(IS_IN_USE.as('in_use'))
    .where(sql<boolean>`case when company_uuid is null then ${withGlobal} else ${owned} end`);
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.category) rows = rows.where('category', '=', query.category);
  if (query.search) rows = rows.where('name', 'ilike', containing(query.search));
  return paginate(scope.db, rows, query, { sorts: SORTS });
}

export async function loadTags(scope: Scope, uuids: string[]): Promise<Tag[]> {
  return uuids.length === 0 ? [] : (await listTags(scope, { uuids, sort_by: 'name' })).data;
}
