import { sql } from 'kysely';
import { can } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { found } from '../../platform/errors';
import { containing, mapPage, paginate, type Page } from '../../platform/http/list';
import { inCompanies, selectCompanies } from '../companies/selection';
import { IS_WITHIN_LIMIT } from '../free-licence/listing';
import { getShownRisk } from '../risks/reading';
import { presentSeverity } from '../severities/schemas';
import type { Comment, CommentListQuery } from './schemas';

export async function listComments(scope: Scope, query: CommentListQuery): Promise<Page<Comment>> {
  const { db, actor } = scope;
  let rows = db
    .selectFrom('comments')
    .innerJoin('risks', 'risks.uuid', 'comments.risk_uuid')
    .innerJoin('companies', 'companies.uuid', 'comments.company_uuid')
    .selectAll('comments')
    .select([
      'risks.severity',
      'companies.name as company_name',
      sql<Comment['commentator']>`(select json_build_object('uuid', users.uuid,
          'first_name', first_name, 'last_name', last_name,
          'role', case when is_customer then 'customer' else 'staff' end)
        from users where users.uuid = comments.user_uuid)`.as('commentator'),
    ])
    .where(inCompanies(await selectCompanies(scope, query), 'comments.company_uuid'));
  if (!actor.isStaff) rows = rows.where('is_internal', '=', false).where(IS_WITHIN_LIMIT);
  if (!can(actor, 'risks:approve')) rows = rows.where('risks.review', '=', 'approved');
  if (query.uuids) rows = rows.where(isAnyOf('comments.uuid', query.uuids));
  if (query.commentable_uuid) rows = rows.where('risk_uuid', '=', query.commentable_uuid);
  if (query.search) rows = rows.where('comment', 'ilike', containing(query.search));
  const page = await paginate(db, rows, query, {
    sorts: { created_at: [sql`comments.created_at`] },
    tieBreak: [sql`comments.uuid`],
  });
  return mapPage(page, (row) => ({
    ...row,
    is_question: row.is_internal && row.leaves === 'waiting',
    is_own: row.user_uuid === actor.userUuid,
    commentable_type: 'risks',
    commentable_uuid: row.risk_uuid,
    company: { uuid: row.company_uuid, name: row.company_name },
    severity: presentSeverity(row.severity),
  }));
}

export async function listThread(
  scope: Scope,
  riskUuid: string,
  query: CommentListQuery,
): Promise<Page<Comment>> {
  const risk = await getShownRisk(scope, riskUuid);
  return listComments(scope, {
    ...query,
    company_uuid: risk.company_uuid,
    commentable_uuid: risk.uuid,
  });
}

export async function getComment(scope: Scope, uuid: string): Promise<Comment> {
  const { data } = await listComments(scope, { uuids: [uuid], sort_by: 'created_at' });
  return found(data[0], 'Comment');
}
