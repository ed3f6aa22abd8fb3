import { connection } from '../../connection';
import { upper } from '../../conversions';
import type { Resolvers } from '../../generated/resolvers';
import { idOf } from '../../ids';
import { payload } from '../../payload';
import { orNull } from '../../upstream';

const STATUSES = {
  running: 'RUNNING',
  completed: 'COMPLETE',
  failed: 'FAILED',
  skipped: 'SKIPPED',
} as const;

export const liveRiskResolvers: Resolvers = {
  Query: {
    liveSearches: (_, args, { api }) =>
      connection(args, { domain: args.domain ?? undefined }, (query) =>
        api.get('/v1/live-risks', { query }),
      ),
    liveSearch: (_, { uuid }, { loaders }) => loaders.byUuid('/v1/live-risks', uuid),
  },
  Workspace: {
    async recentLiveSearches({ company, organisation }, _args, { api }) {
      if (company || organisation) return null;
      return (await orNull(api.get('/v1/live-risks', { query: { limit: 5 } }), 403))?.data ?? null;
    },
  },
  Mutation: {
    liveSearchStart: (_, { input }, context) =>
      payload(context, {}, async () => ({
        liveSearch: (await context.api.post('/v1/live-risks', { body: input })).data,
      })),
  },
  LiveSearch: {
    id: idOf('LiveSearch'),
    status: (search) => STATUSES[search.status],
    checks: ({ checks }) => checks.map((check) => ({ ...check, status: STATUSES[check.status] })),
    assets: ({ assets }) => assets.map(({ value }) => value),
    risks: ({ risks }) => risks.map((risk) => ({ ...risk, severity: upper(risk.severity) })),
    rating: ({ rating }) => rating && { value: rating.score, grade: rating.grade },
    createdAt: (search) => search.created_at,
    finishedAt: (search) => search.finished_at,
  },
};
