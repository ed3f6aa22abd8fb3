import { withoutNulls } from '../../conversions';
import type { Resolvers } from '../../generated/resolvers';
import { uuidOf } from '../../ids';
import { payload, withViewer } from '../../payload';
import { orNull } from '../../upstream';

export const userMutations: Resolvers['Mutation'] = {
  viewerUpdate: (_, { input: { firstName, lastName, mobile, telephone } }, context) =>
    payload(context, {}, async () => {
      const body = { first_name: firstName, last_name: lastName, mobile, telephone };
      return { viewer: (await context.api.put('/v1/users/me', { body })).data };
    }),
  viewerSignatureChange: (_, { input: { signature } }, context) =>
    withViewer(context, () =>
      signature?.trim()
        ? context.api.post('/v1/users/me/signature', { body: { signature } })
        : context.api.delete('/v1/users/me/signature'),
    ),
  viewerAvatarRemove: (_, _args, context) =>
    withViewer(context, () => context.api.delete('/v1/users/me/avatar')),
  viewerGravatarChange: (_, { input }, context) =>
    withViewer(context, () =>
      input.isEnabled
        ? context.api.post('/v1/users/me/gravatar')
        : context.api.delete('/v1/users/me/gravatar'),
    ),
  userUpdate: (_, { input: { id, mobile, telephone, ...input } }, context) =>
    payload(context, {}, async () => {
      const given = withoutNulls(input);
      const body = {
        first_name: given.firstName,
        last_name: given.lastName,
        email: given.email,
        mobile,
        telephone,
        roles: given.roles,
        mfa_required: given.isMfaRequired,
        password_change_required: given.isPasswordChangeRequired,
      };
      return {
        user: (await context.api.put('/v1/users/{uuid}', { uuid: uuidOf('User', id), body })).data,
      };
    }),
  userDelete: (_, { input: { id } }, context) =>
    payload(context, {}, async () => {
      await context.api.delete('/v1/users/{uuid}', { uuid: uuidOf('User', id) });
      return { deletedId: id };
    }),
  userMfaRemove: (_, { input }, context) =>
    payload(context, {}, async () => {
      const call = { uuid: uuidOf('User', input.id) };
      return { user: (await context.api.put('/v1/users/{uuid}/remove-mfa', call)).data };
    }),
  userLockoutLift: (_, { input }, context) =>
    payload(context, {}, async () => {
      const call = { uuid: uuidOf('User', input.id) };
      return { user: (await context.api.put('/v1/users/{uuid}/remove-temp-lockout', call)).data };
    }),
  companyMfaRequirementChange: (_, { input }, context) =>
    payload(context, {}, async () => {
      const uuid = uuidOf('Company', input.id);
      await context.api.put('/v1/companies/{uuid}/mfa', {
        uuid,
        body: { mfa_required: input.isMfaRequired },
      });
      // A caller who has just required it of themselves can read nothing more.
      return { company: await orNull(context.loaders.byUuid('/v1/companies', uuid), 403) };
    }),
};
