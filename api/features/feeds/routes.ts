import { z } from 'zod';
import { found } from '../../platform/errors';
import { item } from '../../platform/http/fields';
import { route, type Route } from '../../platform/http/route';
import { listFeeds } from './queries';
import { refreshNow } from './refreshing/schedule';
import { feed, feedKey } from './schemas';

export const feedRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/feeds',
    summary: 'List the threat feeds, with their attribution and how fresh each is',
    access: 'risks:viewAny',
    response: item(z.array(feed)),
    handle: async (scope) => ({ data: await listFeeds(scope) }),
  }),
  route({
    method: 'POST',
    path: '/v1/feeds/:key/refresh',
    summary: 'Refresh a feed now. Staff only',
    access: 'checks:update',
    status: 202,
    params: z.object({ key: feedKey }),
    response: item(feed),
    async handle(scope, { params }) {
      await refreshNow(scope, params.key);
      return { data: found((await listFeeds(scope, [params.key]))[0], 'Feed') };
    },
  }),
];
