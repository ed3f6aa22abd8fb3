import { sql } from 'kysely';
import { requireStaff, requireUser } from '../../../platform/access/actor';
import type { Scope } from '../../../platform/access/scope';
import { found } from '../../../platform/errors';
import { queueMail } from '../../../platform/mail/queue';
import { isDemoCompany } from '../../companies/demo';
import { moveTo, STAFF_ONLY } from '../progress';
import { DEMO_NOTE, lockTakedown, readOnly, record, saveTakedown } from '../records';
import type { Draft, Notice } from '../schemas';

/**
 * Queues a notice in the name of the member of staff who wrote it, and starts an open takedown.
 * The same words to the same address within ten minutes are the same notice, and go once.
 */
export async function sendNotice(scope: Scope, uuid: string, draft: Draft): Promise<Notice> {
  const { db, actor } = scope;
  const takedown = found(await lockTakedown(scope, uuid), 'Takedown');
  requireStaff(actor, STAFF_ONLY);
  if (takedown.status === 'finished') {
    throw readOnly('This takedown is finished. Start it again to send another notice.');
  }
  const written = { ...draft, company_uuid: takedown.company_uuid, takedown_uuid: uuid };
  const repeated = await db
    .selectFrom('takedown_notices')
    .selectAll()
    .where((eb) => eb.and(written))
    .where(sql<boolean>`status <> 'failed' and created_at > now() - interval '10 minutes'`)
    .executeTakeFirst();
  if (repeated) return repeated;

  const sender = await db
    .selectFrom('users')
    .select(['uuid', 'email'])
    .where('uuid', '=', requireUser(actor))
    .executeTakeFirstOrThrow();
  const { party, recipient: to, subject, body: text } = draft;
  const delivery = (await isDemoCompany(scope, takedown.company_uuid))
    ? ({ status: 'held', error: DEMO_NOTE } as const)
    : ({
        status: 'queued',
        mail_uuid: await queueMail(scope, {
          to,
          replyTo: sender.email,
          subject,
          text,
          aboutUuid: takedown.company_uuid,
        }),
      } as const);
  const notice = await db
    .insertInto('takedown_notices')
    .values({ ...written, ...delivery, sender_uuid: sender.uuid })
    .returningAll()
    .executeTakeFirstOrThrow();
  if (takedown.status === 'open') await moveTo(scope, takedown, 'started');
  else await saveTakedown(scope, takedown, {});
  await record(scope, takedown, {
    name: 'notice_written',
    description: `Notice to the ${party}`,
    data: { notice_uuid: notice.uuid },
  });
  return notice;
}
