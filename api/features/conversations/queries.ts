import { sql } from 'kysely';
import { can, requireStaff } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { containing, paginate, type Page } from '../../platform/http/list';
import { inCompanies, selectCompanies } from '../companies/selection';
import type { Conversation, ConversationListQuery } from './schemas';
import { CONVERSATION_STATUSES } from './turns';

// A risk has two: the customer's, and the one among staff. A note must not answer a customer.
const CONVERSATIONS = sql<Conversation & { is_published: boolean }>`(
  select line.uuid, line.company_uuid, commentable_type, commentable_uuid, subject,
    is_published, leaves as status, is_internal, left(comment, 300) as comment,
    (select first_name || ' ' || last_name from users where uuid = user_uuid) as author_name,
    line.created_at
  from (
    (select distinct on (risk_uuid, is_internal) comments.uuid, comments.company_uuid,
      'risks' as commentable_type, risk_uuid as commentable_uuid, risks.name as subject,
      review = 'approved' as is_published, leaves, is_internal, comment, user_uuid, comments.created_at
    from comments join risks on risks.uuid = risk_uuid where leaves is not null
    order by risk_uuid, is_internal, comments.created_at desc)
    union all
    (select distinct on (vip_profile_uuid) message.uuid, message.company_uuid,
      'vip-profiles', vip_profile_uuid, people.name,
      true, leaves, false, body, message.author_uuid, message.created_at
    from vip_messages as message join vip_profiles on vip_profiles.uuid = vip_profile_uuid
      join people on people.uuid = person_uuid where leaves is not null
    order by vip_profile_uuid, message.created_at desc)
  ) as line)`;

/** Those that wait come first, the longest wait at the top. The rest follow, newest first. */
const URGENCY = [
  sql`array_position(${sql.lit(`{${CONVERSATION_STATUSES.join()}}`)}::text[], status)`,
  sql`extract(epoch from created_at) * case status when 'waiting' then 1 else -1 end`,
];

export async function listConversations(
  scope: Scope,
  query: ConversationListQuery,
): Promise<Page<Conversation>> {
  requireStaff(scope.actor);
  let rows = scope.db
    .selectFrom(CONVERSATIONS.as('conversation'))
    .selectAll()
    .where(inCompanies(await selectCompanies(scope, query)));
  // What the caller could not read in its own place, they cannot read here.
  if (!can(scope.actor, 'risks:approve')) rows = rows.where('is_published', '=', true);
  if (!can(scope.actor, 'vipProfiles:view')) rows = rows.where('commentable_type', '=', 'risks');
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.status) rows = rows.where(isAnyOf('status', query.status));
  if (query.search) {
    rows = rows.where(
      sql<boolean>`concat_ws(' ', subject, comment, author_name,
        (select name from companies where uuid = company_uuid)) ilike ${containing(query.search)}`,
    );
  }
  return paginate(scope.db, rows, query, {
    sorts: { urgency: URGENCY, created_at: [sql`created_at`] },
  });
}
