import { byUuid, item } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { upgradeListQuery, upgradeMessage, upgradeRequest } from './schemas';
import { closeUpgradeRequest, listUpgradeRequests, requestUpgrade } from './upgrades';

export const upgradeRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/license-upgrade-requests',
    summary: 'List the requests for a larger licence that you made, or that are addressed to you',
    access: 'upgradeRequests:viewAny',
    query: upgradeListQuery,
    response: listOf(upgradeRequest),
    handle: (scope, { query }) => listUpgradeRequests(scope, query),
  }),
  ...['/v1/license-upgrade-requests', '/v1/license/upgrade'].map((path) =>
    route({
      method: 'POST',
      path,
      summary: "Ask the company's organisation, or else the provider, for a larger licence",
      // Asking changes no licence, so whoever reads one may.
      access: 'upgradeRequests:view',
      status: 201,
      body: upgradeMessage,
      response: item(upgradeRequest),
      handle: async (scope, { body }) => ({ data: await requestUpgrade(scope, body) }),
    }),
  ),
  route({
    method: 'POST',
    path: '/v1/license-upgrade-requests/:uuid/close',
    summary: 'Mark a request as dealt with',
    access: 'upgradeRequests:update',
    params: byUuid,
    response: item(upgradeRequest),
    handle: async (scope, { params }) => ({ data: await closeUpgradeRequest(scope, params.uuid) }),
  }),
];
