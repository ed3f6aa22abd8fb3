import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { JobName, Scope } from '../access/scope';

export interface Message {
  /** One address. */
  to: string;
  /** Set when a person wrote it, and expects an answer. */
  replyTo?: string;
  subject: string;
  text: string;
  html?: string;
  /** Whoever reads it can sign in as its recipient, so the outbox shows it to few. */
  opensAccount?: boolean;
  /** The company, lead or quote whose purge takes it out of the outbox. */
  aboutUuid?: string | null;
  logoUuid?: string;
  /** Its type is told by its name's ending. */
  attachment?: { name: string; content: Buffer };
}

export const mailSend: JobName<{ uuid: string }> = {
  name: 'mail-send',
  parse: (data) => z.object({ uuid: z.string() }).parse(data),
};

/** The message is sent only if this transaction commits. Gives its uuid in the outbox. */
export async function queueMail(
  scope: Scope,
  { to, replyTo, subject, text, html, opensAccount, aboutUuid, logoUuid, attachment }: Message,
): Promise<string> {
  // Made here, because the sender may not read the row back.
  const uuid = randomUUID();
  const oneLine = subject.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  await scope.db
    .insertInto('mails')
    .values({
      uuid,
      recipient: to,
      reply_to: replyTo,
      subject: oneLine,
      body: text,
      html,
      opens_account: opensAccount,
      about_uuid: aboutUuid,
      logo_uuid: logoUuid,
      attachment: attachment?.content,
      attachment_name: attachment?.name,
    })
    .execute();
  await scope.enqueue(mailSend, { uuid });
  return uuid;
}
