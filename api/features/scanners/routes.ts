import { batchRoute } from '../../platform/http/batch';
import { listOf } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { getSetup, listScanners } from './queries';
import { runRoutes } from './run-routes';
import { scanner, scannerKey, scannerListQuery, scannerSetup } from './schemas';
import { scanScopeRoutes } from './scope-routes';

export const scannerRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/scanners',
    summary: 'List the external scanners, and whether each is installed',
    access: 'assets:viewAny',
    query: scannerListQuery,
    response: listOf(scanner),
    handle: (scope, { query }) => listScanners(scope, query),
  }),
  batchRoute({
    name: 'company-scanner-setups',
    summary: 'Read how a scanner stands for several companies',
    access: 'assets:viewAny',
    query: { scanner: scannerKey },
    result: scannerSetup,
    load: (scope, parent, query) => getSetup(scope, parent, query.scanner),
  }),
  ...runRoutes,
  ...scanScopeRoutes,
];
