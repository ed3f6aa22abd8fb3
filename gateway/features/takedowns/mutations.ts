import { lower, withoutNulls } from '../../conversions';
import type { MutationResolvers } from '../../generated/resolvers';
import { uuidOf } from '../../ids';
import { payload } from '../../payload';

const IS_LIVE = { ONLINE: true, OFFLINE: false, PENDING: null };

export const takedownMutations: MutationResolvers = {
  takedownRequest: (_, { input }, context) =>
    payload(context, {}, async () => {
      const { companyId, url, additionalInformation } = withoutNulls(input);
      const body = {
        company_uuid: uuidOf('Company', companyId, 'companyId'),
        url,
        additional_information: additionalInformation,
      };
      return { takedown: (await context.api.post('/v1/takedowns', { body })).data };
    }),
  riskTakedownRequest: (_, { input }, context) =>
    payload(context, {}, async () => {
      const { riskId, url, additionalInformation } = withoutNulls(input);
      const call = {
        uuid: uuidOf('Risk', riskId, 'riskId'),
        body: { url, additional_information: additionalInformation },
      };
      return { takedown: (await context.api.post('/v1/risks/{uuid}/takedown', call)).data };
    }),
  takedownStatusChange: (_, { input: { id, status, outcome, outcomeNote } }, context) =>
    payload(context, {}, async () => {
      const call = {
        uuid: uuidOf('Takedown', id),
        body: { status: lower(status), outcome: lower(outcome), outcome_note: outcomeNote },
      };
      return { takedown: (await context.api.put('/v1/takedowns/{uuid}', call)).data };
    }),
  takedownUpdate: (_, { input: { id, additionalInformation, whois, liveness } }, context) =>
    payload(context, {}, async () => {
      const body = {
        additional_information: additionalInformation ?? undefined,
        whois,
        is_live: liveness ? IS_LIVE[liveness] : undefined,
      };
      const call = { uuid: uuidOf('Takedown', id), body };
      return { takedown: (await context.api.put('/v1/takedowns/{uuid}', call)).data };
    }),
  takedownDelete: (_, { input: { id } }, context) =>
    payload(context, {}, async () => {
      await context.api.delete('/v1/takedowns/{uuid}', { uuid: uuidOf('Takedown', id) });
      return { deletedId: id };
    }),
  takedownEvidenceGather: (_, { input: { id } }, context) =>
    payload(context, {}, async () => {
      const call = { uuid: uuidOf('Takedown', id) };
      return { takedown: (await context.api.post('/v1/takedowns/{uuid}/evidence', call)).data };
    }),
  takedownCheck: (_, { input: { id } }, context) =>
    payload(context, {}, async () => {
      const call = { uuid: uuidOf('Takedown', id) };
      return { takedown: (await context.api.post('/v1/takedowns/{uuid}/check', call)).data };
    }),
  takedownNoticeSend: (_, { input: { id, party, ...written } }, context) =>
    payload(context, {}, async () => {
      const call = { uuid: uuidOf('Takedown', id), body: { ...written, party: lower(party) } };
      const { data: notice } = await context.api.post('/v1/takedowns/{uuid}/notices', call);
      return { notice, takedown: await context.loaders.byUuid('/v1/takedowns', call.uuid) };
    }),
  takedownCreditsChange: (_, { input: { companyId, quantity } }, context) =>
    payload(context, {}, async () => {
      const uuid = uuidOf('Company', companyId, 'companyId');
      const body = { company_uuid: uuid, label: 'takedown', quantity } as const;
      await context.api.put('/v1/license-addons', { body });
      return { company: await context.loaders.byUuid('/v1/companies', uuid) };
    }),
};
