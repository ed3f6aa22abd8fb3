import { lower, upper } from '../../conversions';
import type { Resolvers } from '../../generated/resolvers';
import { globalId } from '../../ids';
import { payload } from '../../payload';
import type { FeedModel } from './models';

export const feedResolvers: Resolvers = {
  Query: {
    feeds: (_, _args, { loaders }) => loaders.whole('/v1/feeds'),
  },
  Mutation: {
    feedRefresh: (_, { input }, context) =>
      payload(context, {}, async () => {
        const path = `/v1/feeds/${lower(input.key)}/refresh`;
        return { feed: (await context.api.send<{ data: FeedModel }>('POST', path, {})).data };
      }),
  },
  Source: {
    feed: async ({ key }, _args, { loaders }) =>
      (await loaders.whole('/v1/feeds')).find((feed) => feed.key === key) ?? null,
  },
  Feed: {
    id: (feed) => globalId('Feed', feed.key),
    key: (feed) => upper(feed.key),
    attributionUrl: (feed) => feed.attribution_url,
    isEnabled: (feed) => feed.enabled,
    needsKey: (feed) => feed.needs_key,
    entryCount: (feed) => feed.entry_count,
    refreshMinutes: (feed) => feed.every_minutes,
    isRefreshing: (feed) => feed.is_refreshing,
    isFailing: (feed) => feed.is_failing,
    loadedAt: (feed) => feed.loaded_at,
    lastRefreshedAt: (feed) => feed.last_refreshed_at,
    nextRefreshAt: (feed) => feed.next_refresh_at,
  },
};
