import { z } from 'zod';
import { batchRoute } from '../../platform/http/batch';
import { item, uuidList } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { SCOPED_SCANNERS, type ScopedScanner } from './catalogue';
import { scanScope, scopeListFields, scopeListQuery } from './schemas';
import { listScopes, switchScopes } from './scopes';

function routesOf(path: string, scanner: ScopedScanner, assets: string): Route[] {
  return [
    route({
      method: 'GET',
      path,
      summary: `List the ${assets} that can be chosen for scanning`,
      access: 'assets:viewAny',
      query: scopeListQuery,
      response: listOf(scanScope),
      handle: (scope, { query }) => listScopes(scope, scanner, query),
    }),
    route({
      method: 'PUT',
      path,
      summary: `Enable or disable scanning for several ${assets}, within the licence's limit`,
      access: 'assets:update',
      body: z.strictObject({ uuids: uuidList, enabled: z.boolean() }),
      response: item(z.array(scanScope)),
      async handle(scope, { body: { uuids, enabled } }) {
        await switchScopes(scope, scanner, uuids, enabled);
        return { data: (await listScopes(scope, scanner, { uuids, sort_by: 'value' })).data };
      },
    }),
  ];
}

export const scanScopeRoutes: Route[] = [
  ...routesOf('/v1/vulnerability-scan-scopes', 'tsunami', 'addresses'),
  ...routesOf('/v1/web-application-scanners', 'nuclei', 'web applications'),
  batchRoute({
    name: 'company-scan-scopes',
    summary: 'List what several companies can choose for a scanner',
    access: 'assets:viewAny',
    query: { ...scopeListFields, scanner: z.enum(SCOPED_SCANNERS) },
    result: listOf(scanScope),
    load: (scope, parent, query) =>
      listScopes(scope, query.scanner, { ...query, company_uuid: parent }),
  }),
];
