import { connection } from '../../connection';
import { lowerEach, upper, withoutNulls } from '../../conversions';
import type { MentionFilter, Resolvers } from '../../generated/resolvers';
import { globalId, idOf, uuidOf } from '../../ids';
import type { BatchQuery } from '../../loaders';
import { payload } from '../../payload';
import { orNull } from '../../upstream';
import { publishedRisk } from '../risks/references';

function mentionQuery(
  given: MentionFilter | null | undefined,
): BatchQuery<'/v1/batches/company-mentions'> {
  const { search, kinds, statuses, isPending } = withoutNulls(given ?? {});
  return {
    search,
    kind: lowerEach(kinds),
    status: lowerEach(statuses),
    review_status: isPending ? 'pending' : undefined,
  };
}

export const surfaceWebResolvers: Resolvers = {
  Query: {
    newsFeeds: (_, args, { api }) =>
      connection(args, {}, (query) => api.get('/v1/news-feeds', { query })),
  },
  Company: {
    mentions: ({ uuid }, args, { loaders }) =>
      connection(args, mentionQuery(args.filter), (query) =>
        orNull(loaders.forParent('/v1/batches/company-mentions', uuid, query), 403),
      ),
  },
  Mutation: {
    newsFeedCreate: (_, { input }, context) =>
      payload(context, {}, async () => ({
        newsFeed: (await context.api.post('/v1/news-feeds', { body: input })).data,
      })),
    newsFeedUpdate: (_, { input }, context) =>
      payload(context, {}, async () => {
        const { id, name, isEnabled } = withoutNulls(input);
        const change = { uuid: uuidOf('NewsFeed', id), body: { name, enabled: isEnabled } };
        return { newsFeed: (await context.api.put('/v1/news-feeds/{uuid}', change)).data };
      }),
    newsFeedRefresh: (_, { input: { id } }, context) =>
      payload(context, {}, async () => ({
        newsFeed: (
          await context.api.post('/v1/news-feeds/{uuid}/refresh', { uuid: uuidOf('NewsFeed', id) })
        ).data,
      })),
    newsFeedDelete: (_, { input: { id } }, context) =>
      payload(context, {}, async () => {
        await context.api.delete('/v1/news-feeds/{uuid}', { uuid: uuidOf('NewsFeed', id) });
        return { deletedId: id };
      }),
  },
  Mention: {
    id: idOf('Mention'),
    kind: (mention) => upper(mention.kind),
    publishedAt: (mention) => mention.published_at,
    risk: (mention, _args, { loaders }) => publishedRisk(loaders, mention.risk_uuid),
    riskId: (mention) => globalId('Risk', mention.risk_uuid),
  },
  NewsFeed: {
    id: idOf('NewsFeed'),
    isEnabled: (feed) => feed.enabled,
    isDemo: (feed) => feed.is_demo,
    articleCount: (feed) => feed.article_count,
    lastCheckedAt: (feed) => feed.last_checked_at,
    lastError: (feed) => feed.last_error,
  },
};
