import { route, type Route } from '../../platform/http/route';
import { measureKpis } from './queries';
import { kpiQuery, kpis } from './schemas';

export const kpiRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/kpis',
    summary: "Measure the whole service's work in a period, and in the one before (staff only)",
    access: 'companies:viewStats',
    query: kpiQuery,
    response: kpis,
    handle: (scope, { query }) => measureKpis(scope, query),
  }),
];
