import { connection } from '../../connection';
import type { Resolvers } from '../../generated/resolvers';
import { globalId, idOf, uuidsOf } from '../../ids';
import { payload } from '../../payload';
import { companyOf } from '../companies/references';

export const jobQueueResolvers: Resolvers = {
  Query: {
    jobBacklog: (_, _args, { loaders }) => loaders.whole('/v1/job-backlog'),
    failedJobs: (_, args, { api }) =>
      connection(args, {}, (query) => api.get('/v1/failed-jobs', { query })),
  },
  Mutation: {
    failedJobRetry: (_, { input }, context) =>
      payload(context, { count: 0 }, async () => {
        const body = { uuids: uuidsOf('FailedJob', input.ids) };
        return (await context.api.post('/v1/failed-jobs/retry', { body })).data;
      }),
  },
  JobBacklog: {
    id: ({ name }) => globalId('JobBacklog', name),
    waitingSince: (backlog) => backlog.waiting_since,
  },
  FailedJob: {
    id: idOf('FailedJob'),
    company: companyOf,
    retryObstacle: (job) => job.retry_obstacle,
    failedAt: (job) => job.failed_at,
  },
};
