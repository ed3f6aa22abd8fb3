import { z } from 'zod';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { batchRoute } from '../../platform/http/batch';
import { byUuid, item, noContent } from '../../platform/http/fields';
import { route, type Route } from '../../platform/http/route';
import { requireCompany } from '../companies/selection';
import { deleteUser, getControls, liftLockout, removeMfa, updateUser } from './managing';
import { getUser } from './queries';
import { user, userControls, userUpdate } from './schemas';

function actionRoute(
  name: string,
  summary: string,
  act: (scope: Scope, uuid: string) => Promise<void>,
): Route {
  return route({
    method: 'PUT',
    path: `/v1/users/:uuid/${name}`,
    summary,
    access: 'users:update',
    params: byUuid,
    response: item(user),
    async handle(scope, { params }) {
      await act(scope, params.uuid);
      return { data: await getUser(scope, params.uuid) };
    },
  });
}

const mfaRule = z.strictObject({ mfa_required: z.boolean() });

export const managingRoutes: Route[] = [
  route({
    method: 'PUT',
    path: '/v1/users/:uuid',
    summary: "Change another user's name, roles or requirements",
    access: 'users:update',
    params: byUuid,
    body: userUpdate,
    response: item(user),
    async handle(scope, { params, body }) {
      await updateUser(scope, params.uuid, body);
      return { data: await getUser(scope, params.uuid) };
    },
  }),
  route({
    method: 'DELETE',
    path: '/v1/users/:uuid',
    summary: 'Delete a user, with their logins and the tokens that they created',
    access: 'users:delete',
    status: 204,
    params: byUuid,
    response: noContent,
    handle: (scope, { params }) => deleteUser(scope, params.uuid).then(() => undefined),
  }),
  actionRoute('remove-mfa', "Remove a user's second factor, and end their logins", removeMfa),
  actionRoute('remove-temp-lockout', "Lift a user's lockout", liftLockout),
  batchRoute({
    name: 'user-controls',
    summary: 'Read whether each user is locked out, and what the caller may do to them',
    access: 'users:update',
    query: {},
    result: userControls,
    load: getControls,
  }),
  route({
    method: 'PUT',
    path: '/v1/companies/:uuid/mfa',
    summary: "Require a second factor of all a company's users, or stop requiring it",
    access: 'users:update',
    inPerson: true,
    params: byUuid,
    body: mfaRule,
    response: item(mfaRule),
    async handle(scope, { params, body }) {
      const companyUuid = await requireCompany(scope, params.uuid);
      await scope.db.updateTable('companies').set(body).where('uuid', '=', companyUuid).execute();
      const subjectUuids = [companyUuid];
      await audit(scope, { companyUuid, action: 'company.updated', subjectUuids, changes: body });
      return { data: body };
    },
  }),
];
