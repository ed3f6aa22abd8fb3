import { sql, type Selectable } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import type { Tables } from '../../platform/database/tables';
import { found } from '../../platform/errors';
import { containing, mapPage, paginate, type Page } from '../../platform/http/list';
import { inCompanies, selectCompanies } from '../companies/selection';
import { isOfNoClosedEntry, visibleResources, type MediaResource } from './resources';
import type { Media, MediaListQuery } from './schemas';

const SORTS = { created_at: [sql`created_at`], file_name: [sql`lower(file_name)`] };

export function presentMedia(row: Selectable<Tables['media']>): Media {
  const path = `/v1/media/${row.uuid}`;
  return {
    ...row,
    url: `${path}/download`,
    thumbnail_url: row.width === null ? null : `${path}/thumbnail`,
  };
}

export async function listMedia(scope: Scope, query: MediaListQuery): Promise<Page<Media>> {
  let rows = scope.db
    .selectFrom('media')
    .selectAll()
    .where(inCompanies(await selectCompanies(scope, query)))
    .where(isAnyOf('resource', visibleResources(scope.actor)))
    .where(isOfNoClosedEntry(scope.actor));
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.resource) rows = rows.where('resource', '=', query.resource);
  if (query.resource_uuid) rows = rows.where('resource_uuid', '=', query.resource_uuid);
  if (query.collection) rows = rows.where('collection_name', '=', query.collection);
  if (query.search) rows = rows.where('file_name', 'ilike', containing(query.search));
  return mapPage(await paginate(scope.db, rows, query, { sorts: SORTS }), presentMedia);
}

export async function getMedia(scope: Scope, uuid: string): Promise<Media> {
  const { data } = await listMedia(scope, { uuids: [uuid], sort_by: 'created_at' });
  return found(data[0], 'File');
}

/** The files of rows that the caller was already allowed to read, oldest first. */
export async function mediaOf(
  { db }: Scope,
  resource: MediaResource,
  owners: readonly { uuid: string; company_uuid: string }[],
): Promise<Media[]> {
  const rows = await db
    .selectFrom('media')
    .selectAll()
    .where(inCompanies([...new Set(owners.map((owner) => owner.company_uuid))]))
    .where('resource', '=', resource)
    .where(
      isAnyOf(
        'resource_uuid',
        owners.map(({ uuid }) => uuid),
      ),
    )
    .orderBy('created_at')
    .execute();
  return rows.map(presentMedia);
}
