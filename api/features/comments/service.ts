import { requireStaff, requireUser } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { forbidden } from '../../platform/errors';
import { emit } from '../../platform/events';
import { now } from '../../platform/time';
import {
  CLOSING_WORDS,
  lockConversation,
  requireOpen,
  turnOf,
  type ConversationStatus,
} from '../conversations/turns';
import { riskEvent } from '../risks/events';
import { requireUnguarded } from '../risks/guards';
import { getStoredRisk } from '../risks/reading';
import type { StoredRisk } from '../risks/tables';
import { getComment } from './queries';
import type { Comment, NewComment } from './schemas';

interface Line {
  comment: string;
  notify: boolean;
  isInternal: boolean;
  leaves: ConversationStatus | null;
  /** Told in the place of the risk's assignee. */
  to?: string;
}

async function openThread(scope: Scope, riskUuid: string): Promise<StoredRisk> {
  const risk = await getStoredRisk(scope, riskUuid);
  requireUnguarded(scope.actor, risk);
  await lockConversation(scope, risk.uuid);
  return risk;
}

function lastTurn(
  { db }: Scope,
  riskUuid: string,
  isInternal: boolean,
): Promise<{ leaves: ConversationStatus | null; user_uuid: string | null } | undefined> {
  return db
    .selectFrom('comments')
    .select(['leaves', 'user_uuid'])
    .where('risk_uuid', '=', riskUuid)
    .where('is_internal', '=', isInternal)
    .where('leaves', 'is not', null)
    .orderBy('created_at', 'desc')
    .executeTakeFirst();
}

export async function addComment(
  scope: Scope,
  riskUuid: string,
  input: NewComment,
): Promise<Comment> {
  const risk = await openThread(scope, riskUuid);
  const { comment } = input;
  // Nobody but its VIP could read what they were told of.
  const notify = (input.notify ?? true) && risk.guard !== 'on';
  if (!input.is_internal && !input.is_question) {
    const turn = await turnOf(scope);
    // Without `notify`, a customer is talking to colleagues.
    const leaves = turn === 'waiting' && !notify ? null : turn;
    return post(scope, risk, { comment, notify, isInternal: false, leaves });
  }
  requireStaff(scope.actor, 'Only staff can leave internal notes.');
  const note = { comment, isInternal: true };
  if (input.is_question) return post(scope, risk, { ...note, notify: true, leaves: 'waiting' });
  const last = await lastTurn(scope, risk.uuid, true);
  return last?.leaves === 'waiting' && last.user_uuid !== scope.actor.userUuid
    ? post(scope, risk, {
        ...note,
        notify: true,
        leaves: 'answered',
        to: last.user_uuid ?? undefined,
      })
    : post(scope, risk, { ...note, notify: false, leaves: null });
}

export async function closeThread(
  scope: Scope,
  riskUuid: string,
  isInternal: boolean,
): Promise<Comment> {
  const risk = await openThread(scope, riskUuid);
  requireStaff(scope.actor);
  requireOpen((await lastTurn(scope, risk.uuid, isInternal))?.leaves);
  return post(scope, risk, { comment: CLOSING_WORDS, notify: false, isInternal, leaves: 'closed' });
}

async function post(
  scope: Scope,
  risk: StoredRisk,
  { comment, notify, isInternal, leaves, to }: Line,
): Promise<Comment> {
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
      leaves,
    })
    .returning('uuid')
    .executeTakeFirstOrThrow();
  const note = leaves === 'waiting' ? 'Asked the research team' : 'Internal note';
  const description = isInternal ? note : 'Commented';
  const event = riskEvent(risk, {
    event: 'risk.commented',
    description,
    data: { comment_uuid: uuid, notify, to },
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
