import { z } from 'zod';
import { byUuid, item } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { comment } from '../comments/schemas';
import { closeThread } from '../comments/service';
import { closeMessages, vipMessage } from '../vip-profiles/messages';
import { listConversations } from './queries';
import { conversation, conversationListQuery } from './schemas';

export const conversationRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/conversations',
    summary: 'List the conversations with the research team (staff only)',
    access: 'risks:viewAny',
    query: conversationListQuery,
    response: listOf(conversation),
    handle: (scope, { query }) => listConversations(scope, query),
  }),
  route({
    method: 'POST',
    path: '/v1/risks/:uuid/comments/close',
    summary: 'Close a conversation with a thank-you, which notifies nobody (staff only)',
    access: 'risks:comment',
    status: 201,
    params: byUuid,
    body: z.object({
      is_internal: z.boolean().optional().describe('Closes the one among staff instead.'),
    }),
    response: item(comment),
    handle: async (scope, { params, body }) => ({
      data: await closeThread(scope, params.uuid, body.is_internal ?? false),
    }),
  }),
  route({
    method: 'POST',
    path: '/v1/vip-profiles/:uuid/comments/close',
    summary: "Close a VIP's conversation with a thank-you, which notifies nobody (staff only)",
    access: 'vipProfiles:update',
    status: 201,
    params: byUuid,
    response: item(vipMessage),
    handle: async (scope, { params }) => ({ data: await closeMessages(scope, params.uuid) }),
  }),
];
