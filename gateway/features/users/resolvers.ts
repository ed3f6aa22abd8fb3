import { connection } from '../../connection';
import { sortQuery, withoutNulls } from '../../conversions';
import type { Resolvers } from '../../generated/resolvers';
import { idOf } from '../../ids';
import { orNull } from '../../upstream';
import { reachOf } from '../companies/reach';
import { companyOf } from '../companies/references';
import { userMutations } from './mutations';

const SORT_KEYS = {
  NAME: 'name',
  CREATED_AT: 'created_at',
  LAST_LOGIN_AT: 'last_login_at',
} as const;

export const userResolvers: Resolvers = {
  Query: {
    // A visitor is nobody, but a program should hear that its token is no good.
    viewer: (_, _args, context) =>
      /^Bearer\b/i.test(context.api.caller.headers.authorization ?? '')
        ? context.viewer()
        : orNull(context.viewer(), 401),
    users(_, args, { api }) {
      const { assignableIn, search, role, isCustomer } = withoutNulls(args.filter ?? {});
      const filter = {
        ...reachOf(args.filter),
        assignable_in: assignableIn,
        search,
        role,
        customer: isCustomer,
        ...sortQuery(args.sort ?? { key: 'NAME' }, SORT_KEYS),
      };
      return connection(args, filter, (query) => api.get('/v1/users', { query }));
    },
    accountManagers: (_, args, { api }) =>
      connection(args, { sort_by: 'name' }, (query) =>
        api.get('/v1/companies/account-managers', { query }),
      ),
  },
  Mutation: userMutations,
  Company: { isMfaRequired: (company) => company.mfa_required },
  Viewer: {
    id: idOf('Viewer'),
    userId: idOf('User'),
    firstName: (viewer) => viewer.first_name,
    lastName: (viewer) => viewer.last_name,
    isAdmin: (viewer) => viewer.is_admin,
    isCustomer: (viewer) => viewer.customer,
    company: companyOf,
    roles: (viewer) => viewer.roles.map(({ name }) => name),
    permissions: (viewer) =>
      viewer.permissions.map(({ resource, action }) => `${resource}:${action}`),
    vipPersonUuid: (viewer) => (viewer.vip_profile ? (viewer.person?.uuid ?? null) : null),
    isPasswordChangeRequired: (viewer) => viewer.password_change_required,
    isMfaRequired: (viewer) => viewer.mfa_required,
    isMfaEnabled: (viewer) => viewer.mfa_enabled,
    isSingleSignOn: (viewer) => viewer.is_oauth,
    isImpersonating: (viewer) => viewer.is_impersonating,
    passwordUpdatedAt: (viewer) => viewer.password_updated_at,
    avatarUrl: (viewer) => viewer.media?.url ?? null,
    usesGravatar: (viewer) => viewer.gravatar,
    isGravatarOffered: async (_, _args, { loaders }) =>
      (await loaders.whole('/v1/users/me/gravatar')).is_offered,
  },
  User: {
    id: idOf('User'),
    company: companyOf,
    firstName: (user) => user.first_name,
    lastName: (user) => user.last_name,
    isCustomer: (user) => user.customer,
    avatarUrl: (user) => user.media?.url ?? null,
    roles: (user) => user.roles.map(({ name }) => name),
    controls: (user, _args, { loaders }) =>
      user.account && loaders.forParent('/v1/batches/user-controls', user.uuid, {}),
  },
  UserAccount: {
    isInvited: (account) => account.is_invited,
    isVip: (account) => account.vip_profile,
    passwordUpdatedAt: (account) => account.password_updated_at,
    isPasswordChangeRequired: (account) => account.password_change_required,
    isMfaRequired: (account) => account.mfa_required,
    isMfaEnabled: (account) => account.mfa_enabled,
    lastLoginAt: (account) => account.last_login_at,
    createdAt: (account) => account.created_at,
  },
  UserControls: {
    lockedUntil: (controls) => controls.locked_until,
    canManage: (controls) => controls.can_manage,
    canChangeEmail: (controls) => controls.can_change_email,
    canImpersonate: (controls) => controls.can_impersonate,
  },
};
