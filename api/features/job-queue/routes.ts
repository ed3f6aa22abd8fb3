import { z } from 'zod';
import { changedCount, item, uuidList } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { failedJob, failedJobListQuery, jobBacklog } from './schemas';
import { listBacklog, listFailedJobs, retryJobs } from './service';

export const jobQueueRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/job-backlog',
    summary: 'Count the jobs of each kind that wait, run or have failed. Staff only',
    access: 'settings:viewAny',
    response: item(z.array(jobBacklog)),
    handle: async (scope) => ({ data: await listBacklog(scope) }),
  }),
  route({
    method: 'GET',
    path: '/v1/failed-jobs',
    summary: 'List the jobs of the last 7 days that failed every attempt. Staff only',
    access: 'settings:viewAny',
    query: failedJobListQuery,
    response: listOf(failedJob),
    handle: (scope, { query }) => listFailedJobs(scope, query),
  }),
  route({
    method: 'POST',
    path: '/v1/failed-jobs/retry',
    summary: 'Give failed jobs one more attempt. Staff only',
    access: 'settings:update',
    body: z.object({ uuids: uuidList }),
    response: changedCount,
    handle: async (scope, { body }) => ({ data: { count: await retryJobs(scope, body.uuids) } }),
  }),
];
