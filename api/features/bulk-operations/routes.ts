import { byUuid, item } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { getOperation, listOperations, listResults } from './queries';
import {
  bulkOperation,
  bulkPreview,
  bulkRequest,
  bulkResult,
  bulkStart,
  operationListQuery,
  resultListQuery,
} from './schemas';
import { previewOperation, startOperation, stopOperation } from './service';

// Each action also takes the permission that doing it to one company does.
const access = 'companies:viewAny';

export const bulkOperationRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/bulk-operations',
    summary: 'List bulk operations, with their progress. Staff only',
    access,
    query: operationListQuery,
    response: listOf(bulkOperation),
    handle: (scope, { query }) => listOperations(scope, query),
  }),
  route({
    method: 'POST',
    path: '/v1/bulk-operations/preview',
    summary: 'Say what a bulk operation would do to each company, and change nothing. Staff only',
    access,
    body: bulkRequest,
    response: item(bulkPreview),
    handle: async (scope, { body }) => ({ data: await previewOperation(scope, body) }),
  }),
  route({
    method: 'POST',
    path: '/v1/bulk-operations',
    summary: 'Start a bulk operation. 409 if the count of companies has changed. Staff only',
    access,
    inPerson: true,
    status: 201,
    body: bulkStart,
    response: item(bulkOperation),
    handle: async (scope, { body }) => ({
      data: await getOperation(scope, await startOperation(scope, body, body.expected_count)),
    }),
  }),
  route({
    method: 'GET',
    path: '/v1/bulk-operations/:uuid',
    summary: 'Read a bulk operation. Staff only',
    access,
    params: byUuid,
    response: item(bulkOperation),
    handle: async (scope, { params }) => ({ data: await getOperation(scope, params.uuid) }),
  }),
  route({
    method: 'POST',
    path: '/v1/bulk-operations/:uuid/stop',
    summary: 'Skip the companies that a bulk operation has not reached. Staff only',
    access,
    params: byUuid,
    response: item(bulkOperation),
    async handle(scope, { params }) {
      await stopOperation(scope, params.uuid);
      return { data: await getOperation(scope, params.uuid) };
    },
  }),
  route({
    method: 'GET',
    path: '/v1/bulk-results',
    summary: 'List how bulk operations went for each company. Staff only',
    access,
    query: resultListQuery,
    response: listOf(bulkResult),
    handle: (scope, { query }) => listResults(scope, query),
  }),
];
