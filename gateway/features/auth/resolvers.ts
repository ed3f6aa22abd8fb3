import { connection } from '../../connection';
import type { Resolvers } from '../../generated/resolvers';
import { idOf, uuidOf } from '../../ids';
import { bare, payload, withViewer } from '../../payload';
import { UpstreamError } from '../../upstream-errors';
import { providerOf } from '../single-sign-on/keys';

export const authResolvers: Resolvers = {
  Query: {
    isMfaChallengePending: (_, _args, context) =>
      context.viewer().then(
        () => false,
        (error: unknown) => {
          if (!(error instanceof UpstreamError) || error.status !== 401) throw error;
          return error.body.code === 'MFA_CHALLENGE_REQUIRED';
        },
      ),
  },
  Viewer: {
    sessions: (_, args, { api }) =>
      connection(args, {}, (query) => api.get('/v1/sessions', { query })),
  },
  Session: {
    id: idOf('Session'),
    isCurrent: (session) => session.is_current,
    provider: (session) => providerOf(session.method),
    ipAddress: (session) => session.ip_address,
    createdAt: (session) => session.created_at,
    lastSeenAt: (session) => session.last_seen_at,
  },
  Mutation: {
    sessionCreate: (_, { input }, context) =>
      payload(context, { isMfaChallengePending: false }, async () => {
        const { two_factor: isDue } = (await context.api.post('/v1/login', { body: input })).data;
        return { isMfaChallengePending: isDue, viewer: isDue ? null : await context.viewer() };
      }),
    sessionDelete: (_, _args, context) => bare(context, () => context.api.post('/v1/logout')),
    sessionEnd: (_, { input }, context) =>
      bare(context, () =>
        context.api.delete('/v1/sessions/{uuid}', { uuid: uuidOf('Session', input.id) }),
      ),
    sessionEndOthers: (_, _args, context) =>
      bare(context, () => context.api.delete('/v1/sessions')),
    impersonationStart: (_, { input }, context) =>
      withViewer(context, () =>
        context.api.post('/v1/impersonate/{uuid}', { uuid: uuidOf('User', input.id) }),
      ),
    impersonationStop: (_, _args, context) =>
      withViewer(context, () => context.api.delete('/v1/impersonate')),
    passwordResetRequest: (_, { input }, context) =>
      bare(context, () => context.api.post('/v1/password-reset-request', { body: input })),
    passwordReset: (_, { input: { code, ...fields } }, context) =>
      bare(context, () =>
        context.api.post('/v1/password-reset/{code}', {
          key: code,
          body: { ...fields, password_confirm: fields.password },
        }),
      ),
    passwordChange: (_, { input: { currentPassword, password } }, context) =>
      withViewer(context, () =>
        context.api.put('/v1/users/me/change-password', {
          body: {
            current_password: currentPassword ?? undefined,
            new_password: password,
            new_password_confirm: password,
          },
        }),
      ),
    passwordConfirm: (_, { input }, context) =>
      bare(context, () => context.api.post('/v1/user/confirm-password', { body: input })),
    setupComplete: (_, { input }, context) =>
      payload(context, {}, async () => {
        const { data } = await context.api.post('/v1/setup', {
          body: {
            token: input.token,
            first_name: input.firstName,
            last_name: input.lastName,
            email: input.email,
            password: input.password,
            company_name: input.companyName,
            with_demo: input.withDemo ?? false,
            with_sources: input.withSources ?? false,
          },
        });
        return {
          company: await context.loaders.byUuid('/v1/companies', data.company_uuid),
          demo: data.demo && { ...data.demo, emails: data.demo.logins.map(({ email }) => email) },
        };
      }),
  },
};
