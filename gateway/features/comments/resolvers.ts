import { connection } from '../../connection';
import { withoutNulls } from '../../conversions';
import type { Resolvers } from '../../generated/resolvers';
import { idOf, uuidOf } from '../../ids';
import { payload } from '../../payload';

export const commentResolvers: Resolvers = {
  Mutation: {
    commentCreate: (_, { input }, context) =>
      payload(context, {}, async () => {
        const { riskId, body: comment, notify, isInternal, isQuestion } = withoutNulls(input);
        const call = {
          uuid: uuidOf('Risk', riskId, 'riskId'),
          body: { comment, notify, is_internal: isInternal, is_question: isQuestion },
        };
        return { comment: (await context.api.post('/v1/risks/{uuid}/comments', call)).data };
      }),
    commentUpdate: (_, { input }, context) =>
      payload(context, {}, async () => {
        const call = { uuid: uuidOf('Comment', input.id), body: { comment: input.body } };
        return { comment: (await context.api.put('/v1/comments/{uuid}', call)).data };
      }),
    commentDelete: (_, { input }, context) =>
      payload(context, {}, async () => {
        const uuid = uuidOf('Comment', input.id);
        const { data: comment } = await context.api.get('/v1/comments/{uuid}', { uuid });
        await context.api.delete('/v1/comments/{uuid}', { uuid });
        return {
          deletedId: input.id,
          risk: await context.loaders.byUuid('/v1/risks', comment.commentable_uuid),
        };
      }),
  },
  Risk: {
    commentCount: (risk) => risk.comments_count,
    comments: ({ uuid }, args, { loaders }) =>
      connection(args, {}, (query) => loaders.forParent('/v1/batches/risk-comments', uuid, query)),
  },
  Comment: {
    id: idOf('Comment'),
    body: (comment) => comment.comment,
    risk: (comment, _args, { loaders }) => loaders.byUuid('/v1/risks', comment.commentable_uuid),
    authorName: ({ commentator }) =>
      commentator && `${commentator.first_name} ${commentator.last_name}`,
    isByStaff: (comment) => comment.commentator?.role === 'staff',
    isByViewer: (comment) => comment.is_own,
    isInternal: (comment) => comment.is_internal,
    isQuestion: (comment) => comment.is_question,
    createdAt: (comment) => comment.created_at,
    editedAt: (comment) => comment.edited_at,
  },
};
