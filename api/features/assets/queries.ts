import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { containing, paginate, type Page } from '../../platform/http/list';
import { inCompanies, selectCompanies } from '../companies/selection';
import type { Asset, AssetListQuery } from './schemas';

const SORTS = {
  value: [sql`value`],
  last_seen_at: [sql`last_seen_at`],
  created_at: [sql`created_at`],
};

export async function listAssets(scope: Scope, query: AssetListQuery): Promise<Page<Asset>> {
  let rows = scope.db
    .selectFrom('assets')
    .selectAll()
    .where(inCompanies(await selectCompanies(scope, query)));
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.type) rows = rows.where(isAnyOf('type', query.type));
  if (query.parent_uuid) rows = rows.where('parent_uuid', '=', query.parent_uuid);
  if (query.search) rows = rows.where('value', 'ilike', containing(query.search));
  return paginate(scope.db, rows, query, { sorts: SORTS });
}
