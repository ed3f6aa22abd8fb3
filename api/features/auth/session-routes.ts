import { byUuid, changedCount, noContent } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { auditUser, getOwnUser } from '../users/records';
import { startImpersonating, stopImpersonating } from './impersonation';
import { endOwnSession, listSessions } from './own-sessions';
import { session, sessionListQuery } from './schemas';
import { endOtherSessions } from './sessions';

export const sessionRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/sessions',
    summary: 'List your own logins',
    access: 'signedIn',
    inPerson: true,
    query: sessionListQuery,
    response: listOf(session),
    handle: (scope, { query }) => listSessions(scope, query),
  }),
  route({
    method: 'DELETE',
    path: '/v1/sessions',
    summary: 'End all your logins but this one',
    access: 'signedIn',
    inPerson: true,
    response: changedCount,
    async handle(scope) {
      const user = await getOwnUser(scope);
      const count = await endOtherSessions(scope, user.uuid);
      await auditUser(scope, user, 'user.logins_ended', { count });
      return { data: { count } };
    },
  }),
  route({
    method: 'DELETE',
    path: '/v1/sessions/:uuid',
    summary: 'End one of your logins',
    access: 'signedIn',
    inPerson: true,
    status: 204,
    params: byUuid,
    response: noContent,
    handle: (scope, { params }) => endOwnSession(scope, params.uuid).then(() => undefined),
  }),
  route({
    method: 'POST',
    path: '/v1/impersonate/:uuid',
    summary: 'Act as a user who has fewer rights, in this login. Staff only',
    access: 'users:impersonate',
    inPerson: true,
    status: 204,
    params: byUuid,
    response: noContent,
    handle: (scope, { params }) => startImpersonating(scope, params.uuid).then(() => undefined),
  }),
  route({
    method: 'DELETE',
    path: '/v1/impersonate',
    summary: 'Be yourself again',
    access: 'signedIn',
    status: 204,
    response: noContent,
    handle: (scope) => stopImpersonating(scope).then(() => undefined),
  }),
];
