import { z } from 'zod';
import { serviceRoute, type Route } from '../../platform/http/route';
import { readChanges } from './reading';
import { changePage, changeQuery } from './schemas';
import { settleChanges } from './settling';
import { streamChanges } from './stream';

export const changeFeedRoutes: Route[] = [
  serviceRoute({
    method: 'GET',
    path: '/v1/change-feed',
    summary: 'List what was created, updated or deleted after a cursor. Without one: everything',
    access: 'signedIn',
    query: changeQuery,
    response: changePage,
    async handle(services, { query, request }) {
      await settleChanges(services.database.owner);
      return readChanges(services, request, query);
    },
  }),
  serviceRoute({
    method: 'GET',
    path: '/v1/events',
    summary: 'Follow the change feed as server-sent events, from now or from a cursor',
    access: 'signedIn',
    query: changeQuery,
    contentType: 'text/event-stream',
    response: z
      .string()
      .describe(
        'Each `changes` event holds a page of /v1/change-feed, and has its cursor as its id. An `end` event says why access has ended.',
      ),
    handle(services, { actor, query, request, reply }) {
      const resumed = request.headers['last-event-id'];
      return streamChanges(services, reply, actor, {
        ...query,
        after: typeof resumed === 'string' && resumed ? resumed : query.after,
      });
    },
  }),
];
