import { z } from 'zod';
import { ACTION_NAMES, RESOURCES } from '../../platform/access/permissions';
import { byUuid, item, noContent } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { role, roleCreate, roleListQuery, roleUpdate } from './schemas';
import { createRole, deleteRole, getRole, listRoles, updateRole } from './service';

export const roleRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/acl-roles',
    summary: 'List the roles. Customers do not see those of staff',
    access: 'users:viewAny',
    query: roleListQuery,
    response: listOf(role),
    handle: (scope, { query }) => listRoles(scope, query),
  }),
  route({
    method: 'GET',
    path: '/v1/acl-roles/permissions',
    summary: 'List the resources and the actions that a permission is made of',
    access: 'users:viewAny',
    response: item(z.object({ resources: z.array(z.string()), actions: z.array(z.string()) })),
    handle: () =>
      Promise.resolve({ data: { resources: [...RESOURCES], actions: [...ACTION_NAMES] } }),
  }),
  route({
    method: 'POST',
    path: '/v1/acl-roles',
    summary: 'Add a role, from permissions that you hold. Staff only',
    access: 'aclRoles:create',
    inPerson: true,
    status: 201,
    body: roleCreate,
    response: item(role),
    handle: async (scope, { body }) => ({ data: await createRole(scope, body) }),
  }),
  route({
    method: 'GET',
    path: '/v1/acl-roles/:uuid',
    summary: 'Read a role',
    access: 'users:view',
    params: byUuid,
    response: item(role),
    handle: async (scope, { params }) => ({ data: await getRole(scope, params.uuid) }),
  }),
  route({
    method: 'PUT',
    path: '/v1/acl-roles/:uuid',
    summary: "Replace a role's permissions with ones that you hold. Staff only",
    access: 'aclRoles:update',
    inPerson: true,
    params: byUuid,
    body: roleUpdate,
    response: item(role),
    handle: async (scope, { params, body }) => ({
      data: await updateRole(scope, params.uuid, body.permissions),
    }),
  }),
  route({
    method: 'DELETE',
    path: '/v1/acl-roles/:uuid',
    summary: 'Delete an added role that nobody holds. Staff only',
    access: 'aclRoles:delete',
    inPerson: true,
    status: 204,
    params: byUuid,
    response: noContent,
    handle: (scope, { params }) => deleteRole(scope, params.uuid).then(() => undefined),
  }),
];
