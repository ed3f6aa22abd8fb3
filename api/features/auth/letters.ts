import type { Selectable } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import type { Tables } from '../../platform/database/tables';
import { render, type Letter } from '../../platform/mail/letter';
import { queueMail, type Message } from '../../platform/mail/queue';
import { letterheadOf } from '../organisations/branding';

type Recipient = Pick<
  Selectable<Tables['users']>,
  'email' | 'first_name' | 'company_uuid' | 'is_demo'
>;

/** Writes to a user in their organisation's brand. A demo account is never mailed. */
export async function writeTo(
  scope: Scope,
  user: Recipient,
  letter: Omit<Letter, 'letterhead'>,
  marks: Pick<Message, 'opensAccount' | 'aboutUuid' | 'replyTo'> = {},
): Promise<void> {
  if (user.is_demo) return;
  const letterhead = await letterheadOf(scope, user.company_uuid);
  const paragraphs = [`Hello ${user.first_name},`, ...letter.paragraphs];
  await queueMail(scope, {
    to: user.email,
    ...render({ ...letter, letterhead, paragraphs }),
    opensAccount: letter.action !== undefined,
    aboutUuid: user.company_uuid,
    ...marks,
  });
}

/** Tells a user that a way into their account has changed. */
export function tellOfChange(
  scope: Scope,
  user: Recipient,
  subject: string,
  detail: string,
): Promise<void> {
  const footnote = 'If you did not expect this, tell your administrator at once.';
  return writeTo(scope, user, { subject, paragraphs: [detail], footnote });
}
