import { z } from 'zod';
import { batchRoute } from '../../platform/http/batch';
import { byUuid, item, noContent } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { getComment, listComments, listThread } from './queries';
import { comment, commentListQuery, commentText, newComment, threadFields } from './schemas';
import { addComment, deleteComment, editComment } from './service';

export const commentRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/risks/:uuid/comments',
    summary: "List a risk's comments",
    access: 'risks:view',
    params: byUuid,
    query: z.strictObject(threadFields),
    response: listOf(comment),
    handle: (scope, { params, query }) => listThread(scope, params.uuid, query),
  }),
  batchRoute({
    name: 'risk-comments',
    summary: 'List the comments of several risks',
    access: 'risks:view',
    query: threadFields,
    result: listOf(comment),
    load: listThread,
  }),
  route({
    method: 'POST',
    path: '/v1/risks/:uuid/comments',
    summary: 'Comment on a risk',
    access: 'risks:comment',
    status: 201,
    params: byUuid,
    body: newComment,
    response: item(comment),
    handle: async (scope, { params, body }) => ({
      data: await addComment(scope, params.uuid, body),
    }),
  }),
  route({
    method: 'GET',
    path: '/v1/comments',
    summary: 'List comments',
    access: 'risks:viewAny',
    query: commentListQuery,
    response: listOf(comment),
    handle: (scope, { query }) => listComments(scope, query),
  }),
  route({
    method: 'GET',
    path: '/v1/comments/feed',
    summary: 'List the latest comments of every company in reach',
    access: 'risks:viewAny',
    query: commentListQuery,
    response: listOf(comment),
    handle: (scope, { query }) => listComments(scope, { all_companies: true, ...query }),
  }),
  route({
    method: 'GET',
    path: '/v1/comments/:uuid',
    summary: 'Read a comment',
    access: 'risks:view',
    params: byUuid,
    response: item(comment),
    handle: async (scope, { params }) => ({ data: await getComment(scope, params.uuid) }),
  }),
  route({
    method: 'PUT',
    path: '/v1/comments/:uuid',
    summary: 'Change your own comment',
    access: 'risks:comment',
    params: byUuid,
    body: z.object({ comment: commentText }),
    response: item(comment),
    handle: async (scope, { params, body }) => ({
      data: await editComment(scope, params.uuid, body.comment),
    }),
  }),
  route({
    method: 'DELETE',
    path: '/v1/comments/:uuid',
    summary: 'Delete your own comment',
    access: 'risks:comment',
    status: 204,
    params: byUuid,
    response: noContent,
    async handle(scope, { params }) {
      await deleteComment(scope, params.uuid);
      return undefined;
    },
  }),
];
