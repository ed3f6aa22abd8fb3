import { z } from 'zod';
import { byUuid, changedCount, uuidList } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { DECISIONS, type Decision } from '../assets/schemas';
import { listReviewItems } from './queries';
import { reviewItem, reviewListQuery } from './schemas';
import { decideReviews } from './service';

const path = '/v1/review-queue';
const access = 'risks:approve';

const SUMMARIES: Record<Decision, string> = {
  approve: 'Publish a finding, or vouch for an asset',
  reject: 'Reject one, for as long as it is seen again',
  unreject: 'Return a rejected one to review',
};

export const reviewQueueRoutes: Route[] = [
  route({
    method: 'GET',
    path,
    summary: "List every company's uncertain findings and assets (staff only)",
    access,
    query: reviewListQuery,
    response: listOf(reviewItem),
    handle: (scope, { query }) => listReviewItems(scope, query),
  }),
  route({
    method: 'PUT',
    path,
    summary: 'Approve, reject or unreject several: all or nothing (staff only)',
    access,
    body: z.object({
      uuids: uuidList,
      decision: z.enum(DECISIONS),
      expected_status: reviewItem.shape.status
        .optional()
        .describe('Refuses with 409 unless all still have it.'),
    }),
    response: changedCount,
    handle: async (scope, { body }) => ({
      data: { count: await decideReviews(scope, body.uuids, body.decision, body.expected_status) },
    }),
  }),
  ...DECISIONS.map((decision) =>
    route({
      method: 'POST',
      path: `${path}/:uuid/${decision}`,
      summary: `${SUMMARIES[decision]} (staff only)`,
      access,
      params: byUuid,
      response: changedCount,
      handle: async (scope, { params }) => ({
        data: { count: await decideReviews(scope, [params.uuid], decision) },
      }),
    }),
  ),
];
