import { requireStaff } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { ApiError, invalid } from '../../platform/errors';
import { getFeed } from './queries';
import { NEWS_REFRESH } from './queue';
import type { FeedChanges, NewFeed, NewsFeed } from './schemas';

function record(scope: Scope, action: string, { uuid, name, enabled }: NewsFeed): Promise<void> {
  // Not the address, which may hold a subscriber's key.
  return audit(scope, {
    companyUuid: null,
    action,
    subjectUuids: [uuid],
    changes: { name, enabled },
  });
}

export async function addFeed(scope: Scope, fields: NewFeed): Promise<NewsFeed> {
  requireStaff(scope.actor);
  const { href, username, password } = new URL(fields.url);
  if (username || password)
    throw invalid('url', 'An address with a user name or password in it cannot be read.');
  if (href.length > 2048)
    throw invalid('url', 'The address is longer than 2,048 characters once it is encoded.');
  const added = await scope.db
    .insertInto('news_feeds')
    .values({ name: fields.name, url: href })
    .onConflict((conflict) => conflict.doNothing())
    .returning('uuid')
    .executeTakeFirst();
  if (!added) throw invalid('url', 'This feed is already listed.');
  const feed = await getFeed(scope, added.uuid);
  await record(scope, 'news_feed.created', feed);
  await scope.enqueue(NEWS_REFRESH, { feedUuid: feed.uuid });
  return feed;
}

export async function updateFeed(
  scope: Scope,
  uuid: string,
  fields: FeedChanges,
): Promise<NewsFeed> {
  const before = await getFeed(scope, uuid);
  const changes = { name: fields.name ?? before.name, enabled: fields.enabled ?? before.enabled };
  await scope.db.updateTable('news_feeds').set(changes).where('uuid', '=', uuid).execute();
  await record(scope, 'news_feed.updated', { ...before, ...changes });
  if (changes.enabled && !before.enabled) await scope.enqueue(NEWS_REFRESH, { feedUuid: uuid });
  return getFeed(scope, uuid);
}

export async function refreshFeed(scope: Scope, uuid: string): Promise<NewsFeed> {
  const feed = await getFeed(scope, uuid);
  if (feed.is_demo) throw new ApiError(409, 'CONFLICT', 'This is demo data, so it is never read.');
  if (!feed.enabled) throw new ApiError(409, 'CONFLICT', 'Turn the feed on first.');
  await scope.enqueue(NEWS_REFRESH, { feedUuid: feed.uuid });
  return feed;
}

export async function removeFeed(scope: Scope, uuid: string): Promise<void> {
  await record(scope, 'news_feed.deleted', await getFeed(scope, uuid));
  await scope.db.deleteFrom('news_feeds').where('uuid', '=', uuid).execute();
}
