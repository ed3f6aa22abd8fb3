import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { found } from '../../platform/errors';
import { groupedBy } from '../../platform/grouping';
import { containing, mapPage, paginate, type Page } from '../../platform/http/list';
import { inCompanies, selectCompanies } from '../companies/selection';
import { mediaOf } from '../media/queries';
import type { Takedown, TakedownListQuery } from './schemas';

const SORTS = { created_at: [sql`created_at`], updated_at: [sql`updated_at`], url: [sql`url`] };

/** A check whose job was lost does not block the next for good. */
export const IS_CHECKING = sql<boolean>`coalesce(check_requested_at > now() - interval '20 minutes', false)`;

export async function listTakedowns(
  scope: Scope,
  query: TakedownListQuery,
): Promise<Page<Takedown>> {
  let rows = scope.db
    .selectFrom('takedowns')
    .selectAll()
    .select([
      IS_CHECKING.as('is_checking'),
      sql<string>`(select name from companies where uuid = company_uuid)`.as('company_name'),
    ])
    .where(inCompanies(await selectCompanies(scope, query)));
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.updated_since) rows = rows.where('updated_at', '>=', query.updated_since);
  if (query.status) rows = rows.where(isAnyOf('status', query.status));
  if (query.search) rows = rows.where('url', 'ilike', containing(query.search));
  const page = await paginate(scope.db, rows, query, { sorts: SORTS });
  const files = groupedBy(
    await mediaOf(scope, 'takedown', page.data),
    (file) => file.resource_uuid,
  );
  return mapPage(page, (row) => {
    const own = files.get(row.uuid) ?? [];
    return {
      ...row,
      company: { uuid: row.company_uuid, name: row.company_name },
      media: own.filter((file) => file.collection_name === 'attachments'),
      screenshots: own.filter((file) => file.collection_name !== 'attachments' && file.width),
    };
  });
}

export async function getTakedown(scope: Scope, uuid: string): Promise<Takedown> {
  const { data } = await listTakedowns(scope, { uuids: [uuid], sort_by: 'created_at' });
  return found(data[0], 'Takedown');
}
