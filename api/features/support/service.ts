import { normalizeIP } from '@fastify/rate-limit';
import { sql } from 'kysely';
import { requireStaff } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { lockKey } from '../../platform/database/database';
import { ApiError, found } from '../../platform/errors';
import { addMinutes, now } from '../../platform/time';
import { getOwnUser } from '../users/records';
import { tellResolved, tellStaff } from './letters';
import type { SupportCreate, SupportRequest } from './schemas';

const REQUESTS_AN_HOUR = 10;
/** Visitors at many addresses must not fill the staff's inboxes. Further requests are only listed. */
const VISITOR_MAILS_AN_HOUR = 20;

/** The scope is the product's own, in the name of the sender if they are signed in. */
export async function addRequest(
  scope: Scope,
  input: SupportCreate,
  linkOrigin?: string,
): Promise<SupportRequest> {
  const { db, actor, secrets } = scope;
  const user = actor.userUuid ? await getOwnUser(scope) : undefined;
  // One IPv6 subscriber has a whole /64, which this counts as one address.
  const sentBy = `support ${user?.uuid ?? normalizeIP(actor.ipAddress ?? '')}`;
  const senderKey = secrets.sign(sentBy);
  await lockKey(db, 'support');
  const recent = await db
    .selectFrom('support_requests')
    .select([
      sql<number>`count(*) filter (where sender_key = any(${secrets.signatures(sentBy)}))`.as(
        'own',
      ),
      sql<number>`count(*) filter (where not was_signed_in)`.as('visitors'),
    ])
    .where('created_at', '>', addMinutes(now(), -60))
    .executeTakeFirstOrThrow();
  if (recent.own >= REQUESTS_AN_HOUR) {
    const message = `You can send ${REQUESTS_AN_HOUR} support requests an hour. Try again later.`;
    throw new ApiError(429, 'TOO_MANY_REQUESTS', message);
  }
  const sender = user && {
    user_uuid: user.uuid,
    company_uuid: user.company_uuid,
    name: `${user.first_name} ${user.last_name}`,
    email: user.email,
  };
  const request = await db
    .insertInto('support_requests')
    .values({
      ...input,
      ...sender,
      was_signed_in: Boolean(user),
      sender_key: senderKey,
      created_at: scope.happensAt,
      updated_at: scope.happensAt,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  const isTold = user ? !user.is_demo : recent.visitors < VISITOR_MAILS_AN_HOUR;
  if (isTold && !scope.isSilent) await tellStaff(scope, request, linkOrigin);
  return request;
}

export async function changeStatus(
  scope: Scope,
  uuid: string,
  status: SupportRequest['status'],
): Promise<SupportRequest> {
  const { db, actor } = scope;
  requireStaff(actor);
  const row = db.selectFrom('support_requests').selectAll().where('uuid', '=', uuid).forUpdate();
  const former = found(await row.executeTakeFirst(), 'Support request');
  if (former.status === status) return former;
  const changes = { status, updated_at: scope.happensAt ?? now() };
  await db.updateTable('support_requests').set(changes).where('uuid', '=', uuid).execute();
  // Not in the company's trail: its admins may not know what a colleague has asked.
  await audit(scope, {
    companyUuid: null,
    action: 'support_request.updated',
    subjectUuids: [uuid],
    changes: { name: `#${former.number}`, status: { from: former.status, to: status } },
  });
  if (status === 'resolved' && former.user_uuid)
    await tellResolved(scope, former, former.user_uuid);
  return { ...former, ...changes };
}
