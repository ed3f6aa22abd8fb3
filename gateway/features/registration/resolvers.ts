import { connection } from '../../connection';
import { lower, upper } from '../../conversions';
import type { Resolvers } from '../../generated/resolvers';
import { idOf, uuidOf } from '../../ids';
import { bare, payload } from '../../payload';
import { orNull } from '../../upstream';

export const registrationResolvers: Resolvers = {
  Query: {
    captchaChallenge: async (_, _args, { loaders }) =>
      JSON.stringify(await loaders.whole('/v1/captcha')),
    isRegistrationLinkValid: async (_, query, { api }) =>
      (await orNull(api.get('/v1/registration/verify', { query }), 403, 410, 422)) !== null,
    registrationRequests(_, args, { api }) {
      const filter = {
        status: lower(args.filter?.status),
        search: args.filter?.search ?? undefined,
      };
      return connection(args, filter, (query) => api.get('/v1/registration-requests', { query }));
    },
  },
  Mutation: {
    registrationRequestCreate: (_, { input: { email, captchaToken } }, context) =>
      bare(context, () =>
        context.api.post('/v1/registration-requests', {
          body: { email, captcha_token: captchaToken },
        }),
      ),
    registrationRequestApprove: (_, { input }, context) =>
      payload(context, {}, async () => {
        const call = { uuid: uuidOf('RegistrationRequest', input.id) };
        const { data, invitation } = await context.api.post(
          '/v1/registration-requests/{uuid}/approve',
          call,
        );
        return { request: data, delivery: invitation };
      }),
    registrationRequestReject: (_, { input }, context) =>
      payload(context, {}, async () => {
        const call = { uuid: uuidOf('RegistrationRequest', input.id) };
        return {
          request: (await context.api.post('/v1/registration-requests/{uuid}/reject', call)).data,
        };
      }),
    registrationComplete: (_, { input: { firstName, lastName, companyName, ...same } }, context) =>
      bare(context, () =>
        context.api.post('/v1/registration', {
          body: {
            ...same,
            first_name: firstName,
            last_name: lastName,
            company_name: companyName,
            password_confirm: same.password,
          },
        }),
      ),
  },
  RegistrationRequest: {
    id: idOf('RegistrationRequest'),
    status: (request) => upper(request.status),
    hasAccount: (request) => request.has_account,
    createdAt: (request) => request.created_at,
    decidedAt: (request) => request.decided_at,
  },
};
