import { z } from 'zod';
import { can } from '../../platform/access/actor';
import type { Permission } from '../../platform/access/permissions';
import { batchRoute } from '../../platform/http/batch';
import { byUuid, item, uuid } from '../../platform/http/fields';
import { route, type Route } from '../../platform/http/route';
import { requireCompany } from '../companies/selection';
import { selectRisks } from '../risks/filters';
import { countRisks } from '../risks/queries';
import { countUsers } from '../users/service';
import { getAssetStats, getRiskOverview } from './queries';
import { assetStat, riskOverview } from './schemas';

const countOrWithheld = z.number().nullable();

export const dashboardRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/dashboard/companies/:uuid/stats',
    summary: "Count a company's assets by type",
    access: 'assets:viewStats',
    params: byUuid,
    response: item(z.array(assetStat)),
    handle: async (scope, { params }) => ({ data: await getAssetStats(scope, params.uuid) }),
  }),
  batchRoute({
    name: 'company-stats',
    summary: 'Count the assets of several companies',
    access: 'assets:viewStats',
    query: {},
    result: z.array(assetStat),
    load: getAssetStats,
  }),
  route({
    method: 'GET',
    path: '/v1/risks-overview',
    summary: "Read a company's score and risk counts, with their change over a week",
    access: 'risks:viewDashboard',
    query: z.strictObject({ company_uuid: uuid.optional() }),
    response: item(riskOverview),
    handle: async (scope, { query }) => ({
      data: await getRiskOverview(scope, query.company_uuid),
    }),
  }),
  batchRoute({
    name: 'company-risk-overviews',
    summary: 'Read the risk overviews of several companies',
    access: 'risks:viewDashboard',
    query: {},
    result: riskOverview,
    load: getRiskOverview,
  }),
  route({
    method: 'GET',
    path: '/v1/companies/:uuid/resources',
    summary: 'Count what a company holds; null for what the caller may not list',
    access: 'signedIn',
    params: byUuid,
    response: item(
      z.object({ users: countOrWithheld, assets: countOrWithheld, risks: countOrWithheld }),
    ),
    async handle(scope, { params }) {
      const companyUuid = await requireCompany(scope, params.uuid);
      const counted = async (
        permission: Permission,
        count: () => Promise<number>,
      ): Promise<number | null> => (can(scope.actor, permission) ? count() : null);
      return {
        data: {
          users: await counted('users:viewAny', () => countUsers(scope, companyUuid)),
          assets: await counted('assets:viewAny', async () =>
            (await getAssetStats(scope, companyUuid)).reduce(
              (total, { count }) => total + count,
              0,
            ),
          ),
          risks: await counted('risks:viewAny', async () =>
            countRisks(scope, await selectRisks(scope, { company_uuid: companyUuid })),
          ),
        },
      };
    },
  }),
];
