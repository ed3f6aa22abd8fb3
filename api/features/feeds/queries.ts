import { sql } from 'kysely';
import { FEED_KEYS, FEEDS } from '../../feeds/adapters/adapters';
import type { FeedKey } from '../../feeds/feed-format';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import type { FeedStanding } from './schemas';

/** A run that has been silent for ten minutes died with its server. */
const IS_REFRESHING = sql<boolean>`(run_uuid is not null
  and heartbeat_at > now() - interval '10 minutes') is true`;

export async function listFeeds(
  { db }: Scope,
  keys: readonly FeedKey[] = FEED_KEYS,
): Promise<FeedStanding[]> {
  const rows = await db
    .selectFrom('sources')
    .leftJoin('feed_states', 'feed_states.key', 'sources.key')
    .select(['sources.key', 'enabled', 'last_error', 'last_succeeded_at'])
    .select(['entry_count', 'loaded_at', 'next_refresh_at', IS_REFRESHING.as('is_refreshing')])
    .where(isAnyOf('sources.key', keys))
    .execute();
  return keys.map((key) => {
    const { name, attribution, everyMinutes, needsKey = false } = FEEDS[key];
    const state = rows.find((row) => row.key === key);
    const enabled = state?.enabled ?? false;
    return {
      key,
      name,
      attribution: attribution.text,
      attribution_url: attribution.url,
      enabled,
      needs_key: needsKey,
      entry_count: state?.entry_count ?? 0,
      every_minutes: everyMinutes,
      is_refreshing: state?.is_refreshing ?? false,
      is_failing: enabled && Boolean(state?.last_error),
      loaded_at: state?.loaded_at ?? null,
      last_refreshed_at: state?.last_succeeded_at ?? null,
      next_refresh_at: enabled ? (state?.next_refresh_at ?? null) : null,
    };
  });
}
