import { requireUser } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { forbidden } from '../../platform/errors';
import { emit } from '../../platform/events';
import { now } from '../../platform/time';
import { riskEvent } from '../risks/events';
import { requireUnguarded } from '../risks/guards';
import { getStoredRisk } from '../risks/reading';
import { getComment } from './queries';
import type { Comment, NewComment } from './schemas';

export async function addComment(
  scope: Scope,
  riskUuid: string,
  input: NewComment,
): Promise<Comment> {
  const risk = await getStoredRisk(scope, riskUuid);
  requireUnguarded(scope.actor, risk);
  const { comment, is_internal: isInternal = false } = input;
  if (isInternal && !scope.actor.isStaff) throw forbidden('Only staff can leave internal notes.');
  const notify = !isInternal && (input.notify ?? true);
  const companyUuid = risk.company_uuid;
  const { uuid } = await scope.db
    .insertInto('comments')
    .values({
      company_uuid: companyUuid,
      risk_uuid: risk.uuid,
      user_uuid: requireUser(scope.actor),
      comment,
      notify,
      is_internal: isInternal,
    })
    .returning('uuid')
    .executeTakeFirstOrThrow();
  const description = isInternal ? 'Internal note' : 'Commented';
  const event = riskEvent(risk, {
    event: 'risk.commented',
    description,
    data: { comment_uuid: uuid, notify },
  });
  await emit(scope, companyUuid, [{ ...event, is_internal: isInternal }]);
  await record(scope, 'comment.created', {
    uuid,
    is_internal: isInternal,
    company: { uuid: companyUuid },
  });
  return getComment(scope, uuid);
}

/** An internal note is audited outside the company, whose admins can read its own trail. */
function record(
  scope: Scope,
  action: string,
  comment: { uuid: string; is_internal: boolean; company: { uuid: string } },
): Promise<void> {
  const companyUuid = comment.is_internal ? null : comment.company.uuid;
  return audit(scope, { companyUuid, action, subjectUuids: [comment.uuid] });
}

async function beginChange(scope: Scope, uuid: string, action: string): Promise<void> {
  const comment = await getComment(scope, uuid);
  if (!comment.is_own) throw forbidden('Only its author can change a comment.');
  await record(scope, action, comment);
}

export async function editComment(scope: Scope, uuid: string, comment: string): Promise<Comment> {
  await beginChange(scope, uuid, 'comment.updated');
  await scope.db
    .updateTable('comments')
    .set({ comment, edited_at: now() })
    .where('uuid', '=', uuid)
    .execute();
  return getComment(scope, uuid);
}

export async function deleteComment(scope: Scope, uuid: string): Promise<void> {
  await beginChange(scope, uuid, 'comment.deleted');
  await scope.db.deleteFrom('comments').where('uuid', '=', uuid).execute();
}
