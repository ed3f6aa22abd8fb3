import { batchRoute } from '../../platform/http/batch';
import { byUuid, item } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, transferRoute, type Route } from '../../platform/http/route';
import { getSearchSource, listSearchSources } from './queries';
import { listRequests } from './requests';
import {
  requestListFields,
  requestListQuery,
  searchSource,
  searchSourceListQuery,
  sourceChanges,
  sourceRequest,
} from './schemas';
import { updateSource } from './service';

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
