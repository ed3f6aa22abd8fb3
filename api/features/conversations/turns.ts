import { requireUser } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { lockKey } from '../../platform/database/database';
import { ApiError } from '../../platform/errors';

/** A conversation is in the state in which its last line left it. The most pressing comes first. */
export const CONVERSATION_STATUSES = ['waiting', 'answered', 'closed'] as const;
export type ConversationStatus = (typeof CONVERSATION_STATUSES)[number];

export const CLOSING_WORDS =
  'Thank you for getting in touch. We are closing this conversation. Write again if you need more help.';

/** What an ordinary line of the caller's does to a conversation with the research team. */
export async function turnOf({ db, actor }: Scope): Promise<ConversationStatus> {
  const author = await db
    .selectFrom('users')
    .select('is_customer')
    .where('uuid', '=', requireUser(actor))
    .executeTakeFirstOrThrow();
  return author.is_customer ? 'waiting' : 'answered';
}

/** Held while a line is written that depends on the one before. */
export function lockConversation({ db }: Scope, subjectUuid: string): Promise<void> {
  return lockKey(db, `conversation:${subjectUuid}`);
}

/** So that two people who close it do not thank the customer twice. */
export function requireOpen(status: ConversationStatus | null | undefined): void {
  if (status && status !== 'closed') return;
  throw new ApiError(409, 'CONFLICT', 'There is no open conversation to close.');
}
