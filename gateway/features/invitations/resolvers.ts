import { withoutNulls } from '../../conversions';
import type { Resolvers } from '../../generated/resolvers';
import { uuidOf } from '../../ids';
import { payload } from '../../payload';

export const invitationResolvers: Resolvers = {
  Query: {
    invitation: async (_, query, { api }) =>
      (await api.get('/v1/invitations/verify', { query })).data.user,
  },
  Mutation: {
    userInvite: (_, { input }, context) =>
      payload(context, {}, async () => {
        const { companyId, firstName, lastName, isMfaRequired, ...same } = withoutNulls(input);
        const body = {
          ...same,
          company_uuid: uuidOf('Company', companyId, 'companyId'),
          first_name: firstName,
          last_name: lastName,
          mfa_required: isMfaRequired,
        };
        const { data, invitation } = await context.api.post('/v1/users', { body });
        return { user: data, delivery: invitation };
      }),
    firstAdminInvite: (_, { input }, context) =>
      payload(context, {}, async () => {
        const { data, invitation } = await context.api.post('/v1/companies/{uuid}/first-admin', {
          uuid: uuidOf('Company', input.companyId, 'companyId'),
          body: { first_name: input.firstName, last_name: input.lastName, email: input.email },
        });
        return { user: data, delivery: invitation };
      }),
    invitationResend: (_, { input }, context) =>
      payload(context, {}, async () => {
        const body = { user_uuid: uuidOf('User', input.id) };
        return { delivery: (await context.api.post('/v1/invitations/resend', { body })).data };
      }),
    invitationAccept: (_, { input }, context) =>
      payload(context, {}, async () => {
        const given = withoutNulls(input);
        const { data } = await context.api.post('/v1/invitations/accept', {
          body: {
            ...given,
            setup_method: given.password === undefined ? 'oauth' : 'password',
            password_confirmation: given.password,
          },
        });
        return data;
      }),
  },
  Invitation: {
    firstName: (invitee) => invitee.first_name,
    lastName: (invitee) => invitee.last_name,
    companyName: (invitee) => invitee.company?.name ?? null,
  },
  LinkDelivery: { isMailed: (delivery) => delivery.is_mailed },
};
