import { connection } from '../../connection';
import { lower, upper } from '../../conversions';
import type { Resolvers } from '../../generated/resolvers';
import { idOf, uuidOf } from '../../ids';
import { bare, payload } from '../../payload';

function grantsOf(permissions: readonly string[]): { resource: string; action: string }[] {
  return permissions.map((permission) => {
    const [resource = '', ...action] = permission.split(':');
    return { resource, action: action.join(':') };
  });
}

export const roleResolvers: Resolvers = {
  Query: {
    roles: (_, args, { api }) =>
      connection(args, {}, (query) => api.get('/v1/acl-roles', { query })),
    permissionParts: (_, _args, { loaders }) => loaders.whole('/v1/acl-roles/permissions'),
  },
  Mutation: {
    roleCreate: (_, { input: { name, reach, permissions } }, context) =>
      payload(context, {}, async () => {
        const body = { name, reach: lower(reach), permissions: grantsOf(permissions) };
        return { role: (await context.api.post('/v1/acl-roles', { body })).data };
      }),
    roleUpdate: (_, { input }, context) =>
      payload(context, {}, async () => {
        const call = {
          uuid: uuidOf('Role', input.id),
          body: { permissions: grantsOf(input.permissions) },
        };
        return { role: (await context.api.put('/v1/acl-roles/{uuid}', call)).data };
      }),
    roleDelete: (_, { input }, context) =>
      bare(context, () =>
        context.api.delete('/v1/acl-roles/{uuid}', { uuid: uuidOf('Role', input.id) }),
      ),
  },
  Role: {
    id: idOf('Role'),
    reach: (role) => upper(role.reach),
    permissions: (role) => role.permissions.map(({ resource, action }) => `${resource}:${action}`),
    isBuiltIn: (role) => role.is_built_in,
    canGrant: (role) => role.can_grant,
    canEdit: (role) => role.can_edit,
    userCount: (role) => role.users_count,
  },
};
