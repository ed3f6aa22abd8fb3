import { requireStaff } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { ApiError, found } from '../../platform/errors';
import { mailSend } from '../../platform/mail/queue';
import { presentMail } from './queries';
import type { Mail } from './schemas';

export async function retryMail(scope: Scope, uuid: string): Promise<Mail> {
  const { db, actor } = scope;
  requireStaff(actor);
  const rows = db.selectFrom('mails').selectAll().where('uuid', '=', uuid).forUpdate();
  const stored = found(await rows.executeTakeFirst(), 'Message');
  if (stored.status === 'sent' || stored.status === 'queued') {
    throw new ApiError(422, 'NOT_RETRYABLE', `This message is already ${stored.status}.`);
  }
  await db.updateTable('mails').set({ status: 'queued' }).where('uuid', '=', uuid).execute();
  await scope.enqueue(mailSend, { uuid });
  await audit(scope, { companyUuid: null, action: 'mail.retried', subjectUuids: [uuid] });
  return presentMail(actor, { ...stored, status: 'queued' });
}
