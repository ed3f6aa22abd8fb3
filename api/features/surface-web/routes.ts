import { batchRoute } from '../../platform/http/batch';
import { listOf } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { newsFeedRoutes } from './news-feed-routes';
import { listMentions } from './queries';
import { mention, mentionFields, mentionQuery } from './schemas';

export const surfaceWebRoutes: Route[] = [
  ...newsFeedRoutes,
  route({
    method: 'GET',
    path: '/v1/mentions',
    summary: 'List the articles and leak-site posts that name a company',
    access: 'intelligence:viewAny',
    query: mentionQuery,
    response: listOf(mention),
    handle: (scope, { query }) => listMentions(scope, query),
  }),
  batchRoute({
    name: 'company-mentions',
    summary: 'List the mentions of several companies',
    access: 'intelligence:viewAny',
    query: mentionFields,
    result: listOf(mention),
    load: (scope, parent, query) => listMentions(scope, { ...query, company_uuid: parent }),
  }),
];
