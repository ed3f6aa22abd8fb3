import { z } from 'zod';
import { byUuid, item } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { managingRoutes } from './managing-routes';
import { profileRoutes } from './profile-routes';
import { getUser, listUsers } from './queries';
import { user, userListQuery, userSortFields } from './schemas';

export const userRoutes: Route[] = [
  ...profileRoutes,
  ...managingRoutes,
  route({
    method: 'GET',
    path: '/v1/users',
    summary: 'List users',
    access: 'users:viewAny',
    query: userListQuery,
    response: listOf(user),
    handle: (scope, { query }) => listUsers(scope, query),
  }),
  route({
    method: 'GET',
    path: '/v1/users/:uuid',
    summary: 'Read a user',
    access: 'users:view',
    params: byUuid,
    response: item(user),
    handle: async (scope, { params }) => ({ data: await getUser(scope, params.uuid) }),
  }),
  route({
    method: 'GET',
    path: '/v1/companies/account-managers',
    summary: 'List the staff who can manage an account',
    access: 'companies:update',
    query: z.strictObject(userSortFields),
    response: listOf(user),
    handle: (scope, { query }) => listUsers(scope, { ...query, staffOnly: true }),
  }),
];
