import { sql } from 'kysely';
import { allows, type Grant } from '../../platform/access/permissions';
import type { Scope } from '../../platform/access/scope';
import { inWords } from '../audit/wording';
import { writeTo } from '../auth/letters';
import type { StoredUser } from '../users/records';
import type { SupportRequest } from './schemas';

async function supportStaff({ db }: Scope): Promise<StoredUser[]> {
  const staff = await db
    .selectFrom('users')
    .selectAll()
    .select(
      sql<Grant[][]>`(select coalesce(json_agg(permissions), '[]') from roles
        where name = any(users.roles) and reach = 'all')`.as('held'),
    )
    .where('is_customer', '=', false)
    .where('is_invited', '=', false)
    .execute();
  return staff.filter(({ held }) => allows(held.flat(), 'users:updateStatus'));
}

/** Writes to each member of staff who could deal with it. */
export async function tellStaff(
  scope: Scope,
  request: SupportRequest,
  origin?: string,
): Promise<void> {
  const { number, name, email } = request;
  const sender = `${name ?? 'A visitor'} (${email ?? 'no address given'})`;
  const letter = {
    subject: `Support request #${number}: ${request.summary}`,
    paragraphs: [
      `${sender} writes, under “${inWords(request.issue_type)}”:`,
      ...request.description.split(/\n+/),
    ],
    action: origin
      ? { label: 'Open the request', url: `${origin}/admin/support-requests?search=%23${number}` }
      : undefined,
    footnote: request.was_signed_in
      ? 'Reply to answer them.'
      : 'They were not signed in. Check who they are before you change an account or reveal anything.',
  };
  const marks = {
    opensAccount: false,
    aboutUuid: request.company_uuid,
    replyTo: email ?? undefined,
  };
  for (const user of await supportStaff(scope)) await writeTo(scope, user, letter, marks);
}

/** Only a user is written to. An address that a visitor typed could be anybody's. */
export async function tellResolved(
  scope: Scope,
  { number, summary }: SupportRequest,
  userUuid: string,
): Promise<void> {
  const user = await scope.db
    .selectFrom('users')
    .selectAll()
    .where('uuid', '=', userUuid)
    .executeTakeFirstOrThrow();
  await writeTo(scope, user, {
    subject: `Support request #${number} is resolved`,
    paragraphs: [`Your request “${summary}” has been marked as resolved.`],
    footnote: 'If the problem remains, send another request and quote this number.',
  });
}
