import { sql } from 'kysely';
import { z } from 'zod';
import { requireStaff } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { isAnyOf } from '../../platform/database/database';
import { found } from '../../platform/errors';
import { introduce } from '../../platform/events';
import { storedTime, storedUuid } from '../../platform/http/fields';
import { containing, mapPage, paginate, type ListQuery, type Page } from '../../platform/http/list';
import { render } from '../../platform/mail/letter';
import { queueMail } from '../../platform/mail/queue';
import { letterheadOf } from '../organisations/branding';
import { comment } from '../comments/schemas';
import {
  CLOSING_WORDS,
  lockConversation,
  requireOpen,
  turnOf,
  type ConversationStatus,
} from '../conversations/turns';
import { getProfile, getWritableProfile } from './queries';
import type { VipProfile } from './schemas';

// Row-level security shows the conversation to the VIP and to staff, and to others their own lines.

export const vipMessage = z
  .object({
    uuid: storedUuid,
    comment: z.string(),
    notify: z.boolean().describe('Whether the other side was to be told.'),
    is_notice: z.boolean().describe('Written by the product, about something that its author did.'),
    is_own: z.boolean(),
    commentator: comment.shape.commentator,
    commentable_type: z.literal('vip-profiles'),
    commentable_uuid: storedUuid,
    created_at: storedTime,
  })
  .meta({ id: 'VipMessage' });
type VipMessage = z.infer<typeof vipMessage>;

export async function listMessages(
  scope: Scope,
  profileUuid: string,
  query: ListQuery<'created_at'>,
): Promise<Page<VipMessage>> {
  const { uuid } = await getProfile(scope, profileUuid);
  let rows = scope.db
    .selectFrom('vip_messages')
    .selectAll()
    .select(
      sql<VipMessage['commentator']>`(select json_build_object('uuid', users.uuid,
          'first_name', first_name, 'last_name', last_name,
          'role', case when is_customer then 'customer' else 'staff' end)
        from users where users.uuid = author_uuid)`.as('commentator'),
    )
    .where('vip_profile_uuid', '=', uuid);
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.search) rows = rows.where('body', 'ilike', containing(query.search));
  const page = await paginate(scope.db, rows, query, { sorts: { created_at: [sql`created_at`] } });
  return mapPage(page, (row) => ({
    ...row,
    comment: row.body,
    notify: row.is_notice || row.leaves === 'waiting' || row.leaves === 'answered',
    is_own: row.author_uuid === scope.actor.userUuid,
    commentable_type: 'vip-profiles',
    commentable_uuid: uuid,
  }));
}

async function write(
  { db, actor, happensAt }: Scope,
  profile: VipProfile,
  message: { body: string; is_notice: boolean; leaves: ConversationStatus | null },
): Promise<string> {
  if (actor.userUuid) await introduce(db, profile.company_uuid, actor.userUuid);
  const owner = { company_uuid: profile.company_uuid, vip_profile_uuid: profile.uuid };
  const { uuid } = await db
    .insertInto('vip_messages')
    .values({ ...owner, ...message, created_at: happensAt })
    .returning('uuid')
    .executeTakeFirstOrThrow();
  return uuid;
}

export async function addMessage(
  scope: Scope,
  profileUuid: string,
  body: string,
  notify = true,
): Promise<VipMessage> {
  const profile = await getWritableProfile(scope, profileUuid);
  await lockConversation(scope, profile.uuid);
  // Only the first answer is mailed, so a silent one must not count as that.
  const leaves = notify ? await turnOf(scope) : null;
  if (leaves === 'answered' && (await statusOf(scope, profile)) !== 'answered') {
    await mailVip(scope, profile, {
      subject: 'The research team has written to you',
      paragraphs: ['Log in, and open the messages of your VIP profile to read it.'],
      footnote: 'You and the research team read those messages. Nobody else in your company does.',
    });
  }
  return post(scope, profile, body, leaves);
}

export async function closeMessages(scope: Scope, profileUuid: string): Promise<VipMessage> {
  const profile = await getWritableProfile(scope, profileUuid);
  requireStaff(scope.actor);
  await lockConversation(scope, profile.uuid);
  requireOpen(await statusOf(scope, profile));
  return post(scope, profile, CLOSING_WORDS, 'closed');
}

async function statusOf({ db }: Scope, profile: VipProfile): Promise<ConversationStatus | null> {
  const last = await db
    .selectFrom('vip_messages')
    .select('leaves')
    .where('vip_profile_uuid', '=', profile.uuid)
    .where('leaves', 'is not', null)
    .orderBy('created_at', 'desc')
    .executeTakeFirst();
  return last?.leaves ?? null;
}

async function post(
  scope: Scope,
  profile: VipProfile,
  body: string,
  leaves: ConversationStatus | null,
): Promise<VipMessage> {
  const uuid = await write(scope, profile, { body, is_notice: false, leaves });
  await audit(scope, {
    companyUuid: profile.company_uuid,
    action: 'vip_message.created',
    subjectUuids: [uuid, profile.uuid],
  });
  const { data } = await listMessages(scope, profile.uuid, {
    uuids: [uuid],
    sort_by: 'created_at',
  });
  return found(data[0], 'Message');
}

/** Leaves a notice on the profile, and mails it. */
export async function tellVip(
  scope: Scope,
  profile: VipProfile,
  { subject, text }: { subject: string; text: string },
): Promise<void> {
  await write(scope, profile, { body: text, is_notice: true, leaves: null });
  const footnote =
    'If you did not expect this, ask your provider, or write in your profile’s messages.';
  await mailVip(scope, profile, { subject, paragraphs: [text], footnote });
}

/**
 * Writes to the VIP's login, or else to a work address. Staff can read the outbox, so neither the
 * text nor the recipient may be private.
 */
async function mailVip(
  scope: Scope,
  profile: VipProfile,
  words: { subject: string; paragraphs: string[]; footnote: string },
): Promise<void> {
  const { to, is_demo: isDemo } = await scope.db
    .selectFrom('vip_profiles as vip')
    .innerJoin('companies', 'companies.uuid', 'vip.company_uuid')
    .select('is_demo')
    .select(
      sql<string | null>`coalesce((select email from users where uuid = vip.holder_uuid),
        (select min(address) from emails where person_uuid = vip.person_uuid and not is_private))`.as(
        'to',
      ),
    )
    .where('vip.uuid', '=', profile.uuid)
    .executeTakeFirstOrThrow();
  if (!to || isDemo) return;
  const letterhead = await letterheadOf(scope, profile.company_uuid);
  const letter = render({ letterhead, ...words });
  await queueMail(scope, { to, aboutUuid: profile.company_uuid, ...letter });
}
