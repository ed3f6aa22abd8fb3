import { connection } from '../../connection';
import type { Context } from '../../context';
import { lower, lowerEach, upper, withoutNulls } from '../../conversions';
import type { QueryReviewQueueArgs, Resolvers } from '../../generated/resolvers';
import { idOf, uuidsOf } from '../../ids';
import { payload } from '../../payload';
import { companyOf } from '../companies/references';
import { forWholeService } from '../dashboard/whole-service';
import type { ReviewItemModel } from './models';

function statusOf(isRejected?: boolean | null): ReviewItemModel['status'] | undefined {
  if (typeof isRejected !== 'boolean') return undefined;
  return isRejected ? 'rejected' : 'pending';
}

function reviewQueue(
  _: unknown,
  args: QueryReviewQueueArgs,
  { api }: Context,
): ReturnType<typeof connection<object, ReviewItemModel>> {
  const { companyUuid, kinds, isRejected, search } = withoutNulls(args.filter ?? {});
  const filter = {
    company_uuid: companyUuid,
    kind: lowerEach(kinds),
    status: statusOf(isRejected),
    search,
  };
  return connection(args, filter, (query) => api.get('/v1/review-queue', { query }));
}

export const reviewQueueResolvers: Resolvers = {
  Query: { reviewQueue },
  Workspace: { reviewQueue: forWholeService(reviewQueue) },
  Mutation: {
    reviewItemsDecide: (_, { input }, context) =>
      payload(context, {}, async () => {
        const body = {
          uuids: uuidsOf('ReviewItem', input.ids),
          decision: lower(input.decision),
          expected_status: statusOf(input.wereRejected),
        };
        return (await context.api.put('/v1/review-queue', { body })).data;
      }),
  },
  ReviewItem: {
    id: idOf('ReviewItem'),
    kind: (item) => upper(item.kind),
    isRejected: (item) => item.status === 'rejected',
    company: companyOf,
    assessment: (item, _args, { loaders }) =>
      loaders.byUuid('/v1/supplier-assessments', item.assessment_uuid),
    ownerName: (item) => item.owner_name,
    severity: ({ severity }) => severity && upper(severity),
    createdAt: (item) => item.created_at,
  },
};
