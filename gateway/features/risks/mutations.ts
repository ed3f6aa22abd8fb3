import { lower } from '../../conversions';
import type { MutationResolvers } from '../../generated/resolvers';
import { globalId, uuidOf, uuidsOf } from '../../ids';
import { payload } from '../../payload';

export const riskMutations: MutationResolvers = {
  riskStatusChange: (_, { input }, context) =>
    payload(context, { risks: [] }, async () => {
      const body = {
        uuids: uuidsOf('Risk', input.ids),
        status: lower(input.status),
        resolved_comment: input.resolvedComment,
        ignored_until: input.ignoredUntil,
      };
      return { risks: (await context.api.put('/v1/risks', { body })).data };
    }),
  riskSeverityChange: (_, { input }, context) =>
    payload(context, { risks: [] }, async () => {
      const body = { uuids: uuidsOf('Risk', input.ids), severity_uuid: lower(input.severity) };
      return { risks: (await context.api.put('/v1/risks', { body })).data };
    }),
  riskAssign: (_, { input }, context) =>
    payload(context, { risks: [] }, async () => {
      const body = {
        uuids: uuidsOf('Risk', input.ids),
        assigned_uuid: uuidOf('User', input.assigneeId ?? null, 'assigneeId'),
      };
      return { risks: (await context.api.put('/v1/risks/assignment', { body })).data };
    }),
  riskReadChange: (_, { input }, context) =>
    payload(context, { risks: [] }, async () => {
      const body = { uuids: uuidsOf('Risk', input.ids), read: input.isRead };
      return { risks: (await context.api.put('/v1/risks/read', { body })).data };
    }),
  riskRetest: (_, { input }, context) =>
    payload(context, {}, async () => ({
      risk: (await context.api.post('/v1/risks/{uuid}/retest', { uuid: uuidOf('Risk', input.id) }))
        .data,
    })),
  riskReview: (_, { input: { id, isApproved } }, context) =>
    payload(context, {}, async () => {
      const path = isApproved ? '/v1/risks/{uuid}/approve' : '/v1/risks/{uuid}/reject';
      return { risk: (await context.api.post(path, { uuid: uuidOf('Risk', id) })).data };
    }),
  riskDelete: (_, { input }, context) =>
    payload(context, { deletedIds: [] }, async () => {
      const uuids = uuidsOf('Risk', input.ids);
      await context.api.delete('/v1/risks', { body: { uuids } });
      return { deletedIds: [...new Set(uuids)].map((uuid) => globalId('Risk', uuid)) };
    }),
};
