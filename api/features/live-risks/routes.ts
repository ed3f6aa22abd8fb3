import { z } from 'zod';
import { byUuid, item } from '../../platform/http/fields';
import { listFields, listOf } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { liveSearch } from './schemas';
import { getLiveSearch, listLiveSearches, startLiveSearch } from './service';

const domain = z.string().trim().min(1).max(2048);

export const liveRiskRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/live-risks',
    summary: 'List the live searches of the last 30 days, newest first. Staff only',
    access: 'checks:viewAny',
    query: z.strictObject({ ...listFields('created_at'), domain: domain.optional() }),
    response: listOf(liveSearch),
    handle: (scope, { query }) => listLiveSearches(scope, query),
  }),
  route({
    method: 'GET',
    path: '/v1/live-risks/:uuid',
    summary: 'Read what a live search has found so far. Staff only',
    access: 'checks:view',
    params: byUuid,
    response: item(liveSearch),
    handle: async (scope, { params }) => ({ data: await getLiveSearch(scope, params.uuid) }),
  }),
  route({
    method: 'POST',
    path: '/v1/live-risks',
    summary: 'Run the passive checks on any domain. Read it until it is not `running`. Staff only',
    // It changes no setting and no company's data, so every member of staff may.
    access: 'checks:view',
    status: 202,
    throttle: 20,
    body: z.strictObject({ domain }),
    response: item(liveSearch),
    handle: async (scope, { body }) => ({
      data: await getLiveSearch(scope, await startLiveSearch(scope, body.domain)),
    }),
  }),
];
