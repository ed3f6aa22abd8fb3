import { byUuid, item, noContent } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { addFeed, refreshFeed, removeFeed, updateFeed } from './news-feeds';
import { listFeeds } from './queries';
import { feedChanges, newFeed, newsFeed, newsFeedQuery } from './schemas';

export const newsFeedRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/news-feeds',
    summary: 'List the RSS and Atom feeds that are searched for every company (staff only)',
    access: 'checks:viewAny',
    query: newsFeedQuery,
    response: listOf(newsFeed),
    handle: (scope, { query }) => listFeeds(scope, query),
  }),
  route({
    method: 'POST',
    path: '/v1/news-feeds',
    summary: 'Add a news feed, and read it at once',
    access: 'checks:create',
    status: 201,
    body: newFeed,
    response: item(newsFeed),
    handle: async (scope, { body }) => ({ data: await addFeed(scope, body) }),
  }),
  route({
    method: 'PUT',
    path: '/v1/news-feeds/:uuid',
    summary: 'Rename a news feed, or turn it on or off',
    access: 'checks:update',
    params: byUuid,
    body: feedChanges,
    response: item(newsFeed),
    handle: async (scope, { params, body }) => ({
      data: await updateFeed(scope, params.uuid, body),
    }),
  }),
  route({
    method: 'POST',
    path: '/v1/news-feeds/:uuid/refresh',
    summary: 'Read a news feed now. Follow it with `last_checked_at`',
    access: 'checks:schedule',
    status: 202,
    throttle: 30,
    params: byUuid,
    response: item(newsFeed),
    handle: async (scope, { params }) => ({ data: await refreshFeed(scope, params.uuid) }),
  }),
  route({
    method: 'DELETE',
    path: '/v1/news-feeds/:uuid',
    summary: 'Delete a news feed and its articles. The risks that they raised stay',
    access: 'checks:update',
    status: 204,
    params: byUuid,
    response: noContent,
    handle: (scope, { params }) => removeFeed(scope, params.uuid).then(() => undefined),
  }),
];
