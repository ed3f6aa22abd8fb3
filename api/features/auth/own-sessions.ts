import { sql } from 'kysely';
import { requireUser } from '../../platform/access/actor';
import { asOwner, type Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { found } from '../../platform/errors';
import { containing, mapPage, paginate, type Page } from '../../platform/http/list';
import { now } from '../../platform/time';
import { auditUser, getOwnUser } from '../users/records';
import { describeBrowser } from './browsers';
import type { Session, SessionListQuery } from './schemas';

export async function listSessions(scope: Scope, query: SessionListQuery): Promise<Page<Session>> {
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

export async function endOwnSession(scope: Scope, uuid: string): Promise<void> {
  const user = await getOwnUser(scope);
  const ended = await asOwner(scope, (db) =>
    db
      .deleteFrom('sessions')
      .where('user_uuid', '=', user.uuid)
      .where('uuid', '=', uuid)
      .returning('uuid')
      .executeTakeFirst(),
  );
  found(ended, 'Login');
  await auditUser(scope, user, 'user.logins_ended', { count: 1 });
}
