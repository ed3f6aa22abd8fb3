import { z } from 'zod';
import { requireUser } from '../../platform/access/actor';
import { audit } from '../../platform/audit';
import { item } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { getCurrentUser, listUsers } from './queries';
import { currentUser, profileUpdate, user, userListQuery, userSortFields } from './schemas';

export const userRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/users/me',
    summary: 'Read the signed-in user',
    access: 'signedIn',
    response: item(currentUser),
    handle: async (scope) => ({ data: await getCurrentUser(scope) }),
  }),
  route({
    method: 'PUT',
    path: '/v1/users/me',
    summary: 'Change your own name and telephone numbers',
    access: 'signedIn',
    body: profileUpdate,
    response: item(currentUser),
    async handle(scope, { body }) {
      const userUuid = requireUser(scope.actor);
      const mobile = body.mobile === '' ? null : body.mobile;
      const telephone = body.telephone === '' ? null : body.telephone;
      await scope.db
        .updateTable('users')
        .set({ ...body, mobile, telephone })
        .where('uuid', '=', userUuid)
        .execute();
      await audit(scope, {
        companyUuid: scope.actor.ownCompanyUuid,
        action: 'user.updated',
        subjectUuids: [userUuid],
        changes: body,
      });
      return { data: await getCurrentUser(scope) };
    },
  }),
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
    path: '/v1/companies/account-managers',
    summary: 'List the staff who can manage an account',
    access: 'companies:update',
    query: z.strictObject(userSortFields),
    response: listOf(user),
    handle: (scope, { query }) => listUsers(scope, { ...query, staffOnly: true }),
  }),
];
