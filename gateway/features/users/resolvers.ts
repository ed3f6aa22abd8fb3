import { connection } from '../../connection';
import { withoutNulls } from '../../conversions';
import type { Resolvers } from '../../generated/resolvers';
import { idOf } from '../../ids';
import { payload } from '../../payload';
import { orNull } from '../../upstream';
import { companyOf } from '../companies/references';

export const userResolvers: Resolvers = {
  Query: {
    // A visitor is nobody, but a program should hear that its token is no good.
    viewer: (_, _args, context) =>
      /^Bearer\b/i.test(context.api.caller.headers.authorization ?? '')
        ? context.viewer()
        : orNull(context.viewer(), 401),
    users(_, args, { api }) {
      const { companyUuid, assignableIn, search } = withoutNulls(args.filter ?? {});
      const filter = {
        company_uuid: companyUuid,
        assignable_in: assignableIn,
        search,
        sort_by: 'name',
      } as const;
      return connection(args, filter, (query) => api.get('/v1/users', { query }));
    },
    accountManagers: (_, args, { api }) =>
      connection(args, { sort_by: 'name' }, (query) =>
        api.get('/v1/companies/account-managers', { query }),
      ),
  },
  Mutation: {
    viewerUpdate: (_, { input: { firstName, lastName, mobile, telephone } }, context) =>
      payload(context, {}, async () => {
        const body = { first_name: firstName, last_name: lastName, mobile, telephone };
        return { viewer: (await context.api.put('/v1/users/me', { body })).data };
      }),
  },
  Viewer: {
    id: idOf('Viewer'),
    firstName: (viewer) => viewer.first_name,
    lastName: (viewer) => viewer.last_name,
    isAdmin: (viewer) => viewer.is_admin,
    company: companyOf,
    roles: (viewer) => viewer.roles.map(({ name }) => name),
    permissions: (viewer) =>
      viewer.permissions.map(({ resource, action }) => `${resource}:${action}`),
    vipPersonUuid: (viewer) => (viewer.vip_profile ? (viewer.person?.uuid ?? null) : null),
    isPasswordChangeRequired: (viewer) => viewer.password_change_required,
    isMfaRequired: (viewer) => viewer.mfa_required,
    isMfaEnabled: (viewer) => viewer.mfa_enabled,
  },
  User: { id: idOf('User'), company: companyOf },
};
