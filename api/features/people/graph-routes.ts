import { batchRoute } from '../../platform/http/batch';
import { item } from '../../platform/http/fields';
import { route, type Route } from '../../platform/http/route';
import { getGraph } from './graph';
import { graphFields, graphQuery, peopleGraph } from './schemas';

export const graphRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/people-visualisation',
    summary: 'Read the people with the highest threat scores, and the risks that they share',
    access: 'people:viewAny',
    query: graphQuery,
    response: item(peopleGraph),
    handle: async (scope, { query }) => ({ data: await getGraph(scope, query) }),
  }),
  batchRoute({
    name: 'company-people-graph',
    summary: 'Read the people graphs of several companies',
    access: 'people:viewAny',
    query: graphFields,
    result: peopleGraph,
    load: (scope, parent, query) => getGraph(scope, { ...query, company_uuid: parent }),
  }),
];
