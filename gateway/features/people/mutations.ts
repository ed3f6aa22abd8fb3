import type { Resolvers } from '../../generated/resolvers';
import { uuidOf, uuidsOf } from '../../ids';
import { payload } from '../../payload';

export const peopleMutations: Resolvers['Mutation'] = {
  personCreate: (_, { input: { companyId, name, department, emails } }, context) =>
    payload(context, {}, async () => {
      const company_uuid = uuidOf('Company', companyId, 'companyId') ?? undefined;
      const body = { company_uuid, name, department, emails: emails ?? undefined };
      return { person: (await context.api.post('/v1/people', { body })).data };
    }),
  personUpdate: (_, { input: { id, name, department } }, context) =>
    payload(context, {}, async () => {
      const call = { uuid: uuidOf('Person', id), body: { name: name ?? undefined, department } };
      return { person: (await context.api.put('/v1/people/{uuid}', call)).data };
    }),
  personCombine: (_, { input }, context) =>
    payload(context, {}, async () => {
      const body = {
        person_uuid: uuidOf('Person', input.keptId, 'keptId'),
        uuids: uuidsOf('Person', input.ids),
      };
      return { person: (await context.api.post('/v1/people/combine', { body })).data };
    }),
  personSplit: (_, { input: { emailIds, ...fields } }, context) =>
    payload(context, {}, async () => {
      const body = { ...fields, email_uuids: uuidsOf('EmailAddress', emailIds, 'emailIds') };
      return (await context.api.post('/v1/people/split', { body })).data;
    }),
  personErase: (_, { input: { ids } }, context) =>
    payload(context, { erasedIds: [] }, async () => {
      await context.api.delete('/v1/people', { body: { uuids: uuidsOf('Person', ids) } });
      return { erasedIds: ids };
    }),
  personEmailAdd: (_, { input }, context) =>
    payload(context, {}, async () => {
      const uuid = uuidOf('Person', input.personId, 'personId');
      await context.api.post('/v1/emails', { body: { person_uuid: uuid, email: input.email } });
      return { person: await context.loaders.byUuid('/v1/people', uuid) };
    }),
  personEmailRemove: (_, { input }, context) =>
    payload(context, {}, async () => {
      const uuid = uuidOf('EmailAddress', input.emailId, 'emailId');
      const { data: email } = await context.api.get('/v1/emails/{uuid}', { uuid });
      await context.api.delete('/v1/emails/{uuid}', { uuid });
      return { person: await context.loaders.byUuid('/v1/people', email.person_uuid) };
    }),
  personEmailMarkAsWork: (_, { input }, context) =>
    payload(context, {}, async () => {
      const uuid = uuidOf('EmailAddress', input.emailId, 'emailId');
      const reply = await context.api.put('/v1/emails/{uuid}', {
        uuid,
        body: { is_private: false },
      });
      return { person: reply.data };
    }),
  peopleScopeUpdate: (_, { input }, context) =>
    payload(context, {}, async () => {
      const uuid = uuidOf('Company', input.companyId, 'companyId');
      const switches = [
        ['/v1/companies/{uuid}/auto-scope-people', input.isAutoScopeOn],
        ['/v1/companies/{uuid}/strict-email-scope', input.isStrict],
      ] as const;
      for (const [path, enabled] of switches) {
        if (typeof enabled === 'boolean') await context.api.put(path, { uuid, body: { enabled } });
      }
      return { company: await context.loaders.byUuid('/v1/companies', uuid) };
    }),
};
