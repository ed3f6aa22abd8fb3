import { batchRoute } from '../../platform/http/batch';
import { listOf } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { listAssets } from './queries';
import { asset, assetListFields, assetListQuery } from './schemas';

export const assetRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/assets',
    summary: 'List assets',
    access: 'assets:viewAny',
    query: assetListQuery,
    response: listOf(asset),
    handle: (scope, { query }) => listAssets(scope, query),
  }),
  batchRoute({
    name: 'company-assets',
    summary: 'List the assets of several companies',
    access: 'assets:viewAny',
    query: assetListFields,
    result: listOf(asset),
    load: (scope, parent, query) => listAssets(scope, { ...query, company_uuid: parent }),
  }),
];
