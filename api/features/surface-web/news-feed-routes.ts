import { sql } from 'kysely';
import { z } from 'zod';
import { requireStaff } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { isAnyOf } from '../../platform/database/database';
import { ApiError, found, invalid } from '../../platform/errors';
import {
  byUuid,
  item,
  name,
  noContent,
  storedTime,
  storedUuid,
  webAddress,
} from '../../platform/http/fields';
import {
  containing,
  listFields,
  listOf,
  mapPage,
  paginate,
  type Page,
} from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { statusOf } from '../sources/service';
import { NEWS_REFRESH } from './queue';

const newsFeed = z
  .object({
    uuid: storedUuid,
    name: z.string(),
    url: z.string(),
    enabled: z.boolean(),
    is_demo: z.boolean().describe('Its articles are invented, and it is never read.'),
    status: z.enum(['OK', 'WARNING', 'ERROR', 'DISABLED']),
    article_count: z.number(),
    last_checked_at: storedTime.nullable(),
    last_error: z.string().nullable(),
    created_at: storedTime,
  })
  .meta({ id: 'NewsFeed' });
type NewsFeed = z.infer<typeof newsFeed>;

const feedQuery = z.strictObject(listFields('name', 'created_at'));

async function listFeeds(
  { db, actor }: Scope,
  query: z.infer<typeof feedQuery>,
): Promise<Page<NewsFeed>> {
  requireStaff(actor);
  let rows = db
    .selectFrom('news_feeds')
    .selectAll()
    .select(
      sql<number>`(select count(*) from news_articles where feed_uuid = news_feeds.uuid)`.as(
        'article_count',
      ),
    );
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.search)
    rows = rows.where(sql<boolean>`name || ' ' || url ilike ${containing(query.search)}`);
  const page = await paginate(db, rows, query, {
    sorts: { name: [sql`lower(name)`], created_at: [sql`created_at`] },
  });
  return mapPage(page, (row) => ({ ...row, status: statusOf(row) }));
}

async function getFeed(scope: Scope, uuid: string): Promise<NewsFeed> {
  return found((await listFeeds(scope, { uuids: [uuid], sort_by: 'name' })).data[0], 'News feed');
}

function record(scope: Scope, action: string, { uuid, name, enabled }: NewsFeed): Promise<void> {
  // Not the address, which may hold a subscriber's key.
  return audit(scope, {
    companyUuid: null,
    action,
    subjectUuids: [uuid],
    changes: { name, enabled },
  });
}

export const newsFeedRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/news-feeds',
    summary: 'List the RSS and Atom feeds that are searched for every company (staff only)',
    access: 'checks:viewAny',
    query: feedQuery,
    response: listOf(newsFeed),
    handle: (scope, { query }) => listFeeds(scope, query),
  }),
  route({
    method: 'POST',
    path: '/v1/news-feeds',
    summary: 'Add a news feed, and read it at once',
    access: 'checks:create',
    status: 201,
    body: z.strictObject({ name, url: z.string().trim().pipe(webAddress) }),
    response: item(newsFeed),
    async handle(scope, { body }) {
      requireStaff(scope.actor);
      const { href, username, password } = new URL(body.url);
      if (username || password)
        throw invalid('url', 'An address with a user name or password in it cannot be read.');
      if (href.length > 2048)
        throw invalid('url', 'The address is longer than 2,048 characters once it is encoded.');
      const added = await scope.db
        .insertInto('news_feeds')
        .values({ name: body.name, url: href })
        .onConflict((conflict) => conflict.doNothing())
        .returning('uuid')
        .executeTakeFirst();
      if (!added) throw invalid('url', 'This feed is already listed.');
      const feed = await getFeed(scope, added.uuid);
      await record(scope, 'news_feed.created', feed);
      await scope.enqueue(NEWS_REFRESH, { feedUuid: feed.uuid });
      return { data: feed };
    },
  }),
  route({
    method: 'PUT',
    path: '/v1/news-feeds/:uuid',
    summary: 'Rename a news feed, or turn it on or off',
    access: 'checks:update',
    params: byUuid,
    body: z.strictObject({ name: name.optional(), enabled: z.boolean().optional() }),
    response: item(newsFeed),
    async handle(scope, { params: { uuid }, body }) {
      const before = await getFeed(scope, uuid);
      const changes = { name: body.name ?? before.name, enabled: body.enabled ?? before.enabled };
      await scope.db.updateTable('news_feeds').set(changes).where('uuid', '=', uuid).execute();
      await record(scope, 'news_feed.updated', { ...before, ...changes });
      if (changes.enabled && !before.enabled) await scope.enqueue(NEWS_REFRESH, { feedUuid: uuid });
      return { data: await getFeed(scope, uuid) };
    },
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
    async handle(scope, { params }) {
      const feed = await getFeed(scope, params.uuid);
      if (feed.is_demo)
        throw new ApiError(409, 'CONFLICT', 'This is demo data, so it is never read.');
      if (!feed.enabled) throw new ApiError(409, 'CONFLICT', 'Turn the feed on first.');
      await scope.enqueue(NEWS_REFRESH, { feedUuid: feed.uuid });
      return { data: feed };
    },
  }),
  route({
    method: 'DELETE',
    path: '/v1/news-feeds/:uuid',
    summary: 'Delete a news feed and its articles. The risks that they raised stay',
    access: 'checks:update',
    status: 204,
    params: byUuid,
    response: noContent,
    async handle(scope, { params }) {
      await record(scope, 'news_feed.deleted', await getFeed(scope, params.uuid));
      await scope.db.deleteFrom('news_feeds').where('uuid', '=', params.uuid).execute();
      return undefined;
    },
  }),
];
