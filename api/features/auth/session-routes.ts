import { sql } from 'kysely';
import { z } from 'zod';
import { requireUser } from '../../platform/access/actor';
import { asOwner, type Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { found } from '../../platform/errors';
import {
  byUuid,
  changedCount,
  noContent,
  storedTime,
  storedUuid,
} from '../../platform/http/fields';
import {
  containing,
  listFields,
  listOf,
  mapPage,
  paginate,
  type Page,
} from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { now } from '../../platform/time';
import { auditUser, getOwnUser } from '../users/records';
import { describeBrowser } from './browsers';
import { startImpersonating, stopImpersonating } from './impersonation';
import { endOtherSessions } from './sessions';

const session = z
  .object({
    uuid: storedUuid,
    is_current: z.boolean(),
    method: z.string().describe('`password`, or a provider of single sign-on.'),
    browser: z.string().nullable(),
    ip_address: z.string().nullable(),
    created_at: storedTime,
    last_seen_at: storedTime.describe('To within five minutes.'),
    expires_at: storedTime,
  })
  .meta({ id: 'Session' });

const listQuery = z.strictObject(listFields('created_at'));

async function listSessions(
  scope: Scope,
  query: z.infer<typeof listQuery>,
): Promise<Page<z.infer<typeof session>>> {
  const page = await asOwner(scope, (db) => {
    let rows = db
      .selectFrom('sessions')
      .selectAll()
      .where('user_uuid', '=', requireUser(scope.actor))
      .where('awaits_challenge', '=', false)
      .where('expires_at', '>', now());
    if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
    if (query.search) rows = rows.where('ip_address', 'like', containing(query.search));
    return paginate(db, rows, query, { sorts: { created_at: [sql`created_at`] } });
  });
  return mapPage(page, (row) => ({
    ...row,
    is_current: row.uuid === scope.actor.session?.uuid,
    browser: describeBrowser(row.user_agent),
  }));
}

export const sessionRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/sessions',
    summary: 'List your own logins',
    access: 'signedIn',
    inPerson: true,
    query: listQuery,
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
    async handle(scope, { params }) {
      const user = await getOwnUser(scope);
      const ended = await asOwner(scope, (db) =>
        db
          .deleteFrom('sessions')
          .where('user_uuid', '=', user.uuid)
          .where('uuid', '=', params.uuid)
          .returning('uuid')
          .executeTakeFirst(),
      );
      found(ended, 'Login');
      await auditUser(scope, user, 'user.logins_ended', { count: 1 });
      return undefined;
    },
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
