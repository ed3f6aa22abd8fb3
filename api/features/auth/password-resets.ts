import { z } from 'zod';
import { asOwner, widen, type JobName, type Scope } from '../../platform/access/scope';
import { addMinutes, now } from '../../platform/time';
import { auditUser, type StoredUser } from '../users/records';
import { writeTo } from './letters';
import { issueLink, userOfLink } from './links';
import { replacePassword } from './password-changes';

const request = z.object({ email: z.string(), origin: z.string(), ipAddress: z.string() });
export type ResetRequest = z.infer<typeof request>;

/** A job looks for the account, so that not even the reply's timing tells whether there is one. */
export const resetRequest: JobName<ResetRequest> = {
  name: 'password-reset-request',
  parse: (data) => request.parse(data),
};

export async function resetLinkFor(
  scope: Scope,
  user: StoredUser,
  origin: string,
): Promise<string> {
  const holder = { email: user.email, user_uuid: user.uuid };
  const { token, ...signed } = await issueLink(scope, 'reset', holder);
  return `${origin}/password-reset/${token}?${new URLSearchParams(signed).toString()}`;
}

export async function mailResetLink(
  job: Scope,
  { email, origin, ipAddress }: ResetRequest,
): Promise<void> {
  const scope = await widen(job, { ipAddress });
  const user = await scope.db
    .selectFrom('users')
    .selectAll()
    .where('email', '=', email)
    .forUpdate()
    .executeTakeFirst();
  if (!user || user.is_invited || user.is_demo) return;
  const recent = await asOwner(scope, (db) =>
    db
      .selectFrom('account_links')
      .select('email')
      .where('user_uuid', '=', user.uuid)
      .where('created_at', '>', addMinutes(now(), -1))
      .executeTakeFirst(),
  );
  // Otherwise anyone could fill the user's mailbox.
  if (recent) return;
  await writeTo(scope, user, {
    subject: 'Reset your password',
    paragraphs: [`Somebody asked to reset the password for ${email}.`],
    action: { label: 'Choose a new password', url: await resetLinkFor(scope, user, origin) },
    footnote:
      'The link works once, within an hour. If you did not ask for it, nothing has changed.',
  });
  await auditUser(scope, user, 'password.reset_requested');
}

/** It signs nobody in, so a second factor still stands between the link and the account. */
export async function resetPassword(visitor: Scope, token: string, hash: string): Promise<void> {
  const userUuid = await userOfLink(visitor, 'reset', { token });
  await replacePassword(await widen(visitor, { userUuid }), userUuid, hash, 'password.reset');
}
