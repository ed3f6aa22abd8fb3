import { sql, type RawBuilder } from 'kysely';
import { can, requireStaff, requireUser, type Actor } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { containing, paginate, type Page } from '../../platform/http/list';
import type { SupportListQuery, SupportRequest } from './schemas';

const OWN_SHOWN = 20;

/** Null for whoever may not list them. */
export function openRequestCount(actor: Actor): RawBuilder<number | null> {
  return actor.isStaff && can(actor, 'users:viewAny')
    ? sql`(select count(*) from support_requests where status = 'open')`
    : sql`null::integer`;
}

export function listRequests(
  { db, actor }: Scope,
  query: SupportListQuery,
): Promise<Page<SupportRequest>> {
  requireStaff(actor);
  let rows = db.selectFrom('support_requests').selectAll();
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.status) rows = rows.where(isAnyOf('status', query.status));
  if (query.issue_type) rows = rows.where(isAnyOf('issue_type', query.issue_type));
  if (query.search)
    rows = rows.where(
      sql`concat_ws(' ', '#' || number, summary, description, name, email)`,
      'ilike',
      containing(query.search),
    );
  return paginate(db, rows, query, {
    sorts: { created_at: [sql`created_at`], updated_at: [sql`updated_at`] },
  });
}

export function ownRequests({ db, actor }: Scope): Promise<SupportRequest[]> {
  return db
    .selectFrom('support_requests')
    .selectAll()
    .where('user_uuid', '=', requireUser(actor))
    .orderBy('number', 'desc')
    .limit(OWN_SHOWN)
    .execute();
}
