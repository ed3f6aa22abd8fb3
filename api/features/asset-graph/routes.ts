import { item } from '../../platform/http/fields';
import { route, type Route } from '../../platform/http/route';
import { getAssetGraph } from './queries';
import { assetGraph, assetGraphQuery } from './schemas';

export const assetGraphRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/asset-visualisation',
    summary: "Read a company's names, addresses and ports as a graph",
    access: 'assets:viewAny',
    query: assetGraphQuery,
    response: item(assetGraph),
    handle: async (scope, { query }) => ({ data: await getAssetGraph(scope, query) }),
  }),
];
