import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { found } from '../../platform/errors';
import { batchRoute } from '../../platform/http/batch';
import { byUuid, item } from '../../platform/http/fields';
import { listOf, paginate, type Page } from '../../platform/http/list';
import { route, transferRoute, type Route } from '../../platform/http/route';
import type { Settings } from '../../platform/settings';
import { listRequests } from './requests';
import {
  requestListFields,
  requestListQuery,
  searchSource,
  searchSourceListQuery,
  sourceChanges,
  sourceRequest,
  type SearchSource,
  type SearchSourceListQuery,
} from './schemas';
import { listSources, updateSource } from './service';

const REQUESTS_SHOWN = 10;

async function listSearchSources(
  scope: Scope,
  settings: Settings,
  query: SearchSourceListQuery,
): Promise<Page<SearchSource>> {
  const search = query.search?.toLowerCase() ?? '';
  const sources = (await listSources(scope, settings))
    .filter(
      (source) =>
        query.uuids?.includes(source.uuid) ?? (source.visible_in_admin || query.with_hidden),
    )
    .filter(({ name }) => name.toLowerCase().includes(search));
  const rows = scope.db
    .selectFrom('sources')
    .select('uuid')
    .where(
      isAnyOf(
        'uuid',
        sources.map(({ uuid }) => uuid),
      ),
    );
  const byName = sources.toSorted((left, right) => left.name.localeCompare(right.name));
  const place = sql`array_position(${byName.map(({ key }) => key)}::text[], key)`;
  const page = await paginate(scope.db, rows, query, { sorts: { name: [place] } });
  const data: SearchSource[] = [];
  for (const { uuid } of page.data) {
    const source = found(
      sources.find((listed) => listed.uuid === uuid),
      'Source',
    );
    const latest = await listRequests(scope, {
      source_uuid: uuid,
      sort_by: 'created_at',
      limit: REQUESTS_SHOWN,
    });
    data.push({ ...source, last_checked: source.last_checked_at, request_logs: latest.data });
  }
  return { data, meta: page.meta };
}

async function getSearchSource(
  scope: Scope,
  settings: Settings,
  uuid: string,
): Promise<{ data: SearchSource }> {
  const { data } = await listSearchSources(scope, settings, { uuids: [uuid], sort_by: 'name' });
  return { data: found(data[0], 'Source') };
}

/** The sources once more, by uuid and with their requests. */
export const searchSourceRoutes: Route[] = [
  transferRoute({
    method: 'GET',
    path: '/v1/external-search-sources',
    summary: 'List the outside services, with their latest requests. Staff only',
    access: 'checks:viewAny',
    query: searchSourceListQuery,
    response: listOf(searchSource),
    handle: (inScope, { query, settings }) =>
      inScope((scope) => listSearchSources(scope, settings, query)),
  }),
  route({
    method: 'GET',
    path: '/v1/external-search-sources/request-logs',
    summary: 'List the requests to outside services, newest first. Staff only',
    access: 'checks:viewAny',
    query: requestListQuery,
    response: listOf(sourceRequest),
    handle: (scope, { query }) => listRequests(scope, query),
  }),
  transferRoute({
    method: 'GET',
    path: '/v1/external-search-sources/:uuid',
    summary: 'Read an outside service. Staff only',
    access: 'checks:view',
    params: byUuid,
    response: item(searchSource),
    handle: (inScope, { params, settings }) =>
      inScope((scope) => getSearchSource(scope, settings, params.uuid)),
  }),
  transferRoute({
    method: 'PUT',
    path: '/v1/external-search-sources/:uuid',
    summary: 'Turn an outside service on or off, or hide it. Staff only',
    access: 'checks:update',
    params: byUuid,
    body: sourceChanges,
    response: item(searchSource),
    handle: (inScope, { params, body, settings }) =>
      inScope(async (scope) => {
        await updateSource(scope, params.uuid, body);
        return getSearchSource(scope, settings, params.uuid);
      }),
  }),
  batchRoute({
    name: 'source-requests',
    summary: 'List the requests to several outside services. Staff only',
    access: 'checks:viewAny',
    query: requestListFields,
    result: listOf(sourceRequest),
    load: (scope, parent, query) => listRequests(scope, { ...query, source_uuid: parent }),
  }),
];
