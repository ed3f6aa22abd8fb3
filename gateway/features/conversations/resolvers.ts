import { connection } from '../../connection';
import type { Context } from '../../context';
import { lowerEach, upper, withoutNulls } from '../../conversions';
import type { QueryConversationsArgs, Resolvers } from '../../generated/resolvers';
import { idOf, uuidOf } from '../../ids';
import { payload } from '../../payload';
import { companyOf } from '../companies/references';
import { forWholeService } from '../dashboard/whole-service';
import type { ConversationModel } from './models';

function conversations(
  _: unknown,
  args: QueryConversationsArgs,
  { api }: Context,
): ReturnType<typeof connection<object, ConversationModel>> {
  const { companyUuid, statuses, search } = withoutNulls(args.filter ?? {});
  const filter = {
    company_uuid: companyUuid,
    status: lowerEach(statuses),
    search,
  };
  return connection(args, filter, (query) => api.get('/v1/conversations', { query }));
}

export const conversationResolvers: Resolvers = {
  Query: { conversations },
  Workspace: { conversations: forWholeService(conversations) },
  Mutation: {
    riskConversationClose: (_, { input }, context) =>
      payload(context, {}, async () => {
        const call = {
          uuid: uuidOf('Risk', input.riskId, 'riskId'),
          body: { is_internal: input.isInternal ?? undefined },
        };
        return { comment: (await context.api.post('/v1/risks/{uuid}/comments/close', call)).data };
      }),
    vipConversationClose: (_, { input }, context) =>
      payload(context, {}, async () => {
        const uuid = uuidOf('VipProfile', input.vipProfileId, 'vipProfileId');
        const { data } = await context.api.post('/v1/vip-profiles/{uuid}/comments/close', { uuid });
        return { message: data };
      }),
  },
  Conversation: {
    id: idOf('Conversation'),
    company: companyOf,
    subjectUuid: (conversation) => conversation.commentable_uuid,
    isWithVip: (conversation) => conversation.commentable_type === 'vip-profiles',
    risk: ({ commentable_type: type, commentable_uuid: uuid }, _args, { loaders }) =>
      type === 'risks' ? loaders.byUuid('/v1/risks', uuid) : null,
    vipProfile: ({ commentable_type: type, commentable_uuid: uuid }, _args, { loaders }) =>
      type === 'vip-profiles' ? loaders.byUuid('/v1/vip-profiles', uuid) : null,
    status: (conversation) => upper(conversation.status),
    isInternal: (conversation) => conversation.is_internal,
    excerpt: (conversation) => conversation.comment,
    authorName: (conversation) => conversation.author_name,
    writtenAt: (conversation) => conversation.created_at,
  },
};
