import { connection } from '../../connection';
import { lower, lowerEach, upper, withoutNulls } from '../../conversions';
import type { Resolvers } from '../../generated/resolvers';
import { idOf, uuidOf } from '../../ids';
import { payload } from '../../payload';
import { orNull } from '../../upstream';

export const supportResolvers: Resolvers = {
  Query: {
    supportRequests(_, args, { api }) {
      const filter = {
        status: lowerEach(args.filter?.statuses),
        issue_type: lowerEach(args.filter?.issueTypes),
        search: args.filter?.search ?? undefined,
      };
      return connection(args, filter, (query) => api.get('/v1/support-requests', { query }));
    },
  },
  Mutation: {
    supportRequestCreate: (_, { input: { issueType, ...same } }, context) =>
      payload(context, {}, async () => {
        const body = { ...withoutNulls(same), issue_type: lower(issueType) };
        return { request: (await context.api.post('/v1/support-requests', { body })).data };
      }),
    supportRequestStatusChange: (_, { input }, context) =>
      payload(context, {}, async () => {
        const { data } = await context.api.put('/v1/support-requests/{uuid}', {
          uuid: uuidOf('SupportRequest', input.id),
          body: { status: lower(input.status) },
        });
        return { request: data, viewer: await context.viewer() };
      }),
  },
  Viewer: {
    supportRequests: (_, _args, { loaders }) =>
      orNull(loaders.whole('/v1/users/me/support-requests'), 403),
    openSupportRequestCount: (viewer) => viewer.open_support_requests,
  },
  SupportRequest: {
    id: idOf('SupportRequest'),
    issueType: (request) => upper(request.issue_type),
    status: (request) => upper(request.status),
    wasSignedIn: (request) => request.was_signed_in,
    company: (request, _args, { loaders }) => loaders.byUuid('/v1/companies', request.company_uuid),
    createdAt: (request) => request.created_at,
    updatedAt: (request) => request.updated_at,
  },
};
