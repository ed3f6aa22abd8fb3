import { sql } from 'kysely';
import type { Actor } from '../../platform/access/actor';
import type { JobName, Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { render } from '../../platform/mail/letter';
import { queueMail } from '../../platform/mail/queue';
import type { Settings } from '../../platform/settings/settings';
import { writeTo } from '../auth/letters';
import { letterheadOf } from '../organisations/branding';
import { letterOf, type News } from './letters';
import { present } from './queries';
import { asReader, forwardingAddress, organisationReader, readerOf } from './readers';
import type { MailTiming, StoredNotification } from './tables';

export const notificationMail: JobName<object> = { name: 'notification-mail', parse: () => ({}) };

/** A mail is about one company, so that its purge finds it. */
export type Addressee = Pick<StoredNotification, 'user_uuid' | 'company_uuid'>;

export function addressees({ db }: Scope, timing: MailTiming): Promise<Addressee[]> {
  return db
    .selectFrom('notifications')
    .select(['user_uuid', 'company_uuid'])
    .distinct()
    .where('awaited_mail', '=', timing)
    .execute();
}

/** Whoever clears the mark writes the mail, in the same transaction. So it is written once. */
async function take(
  { db }: Scope,
  { user_uuid: userUuid, company_uuid: companyUuid }: Addressee,
  timing: MailTiming,
): Promise<StoredNotification[]> {
  const rows = await db
    .updateTable('notifications')
    .set({ awaited_mail: null })
    .where('awaited_mail', '=', timing)
    .where('company_uuid', '=', companyUuid)
    .where('user_uuid', userUuid ? '=' : 'is', userUuid)
    .returningAll()
    .execute();
  const uuids = rows.map(({ uuid }) => uuid);
  if (!userUuid) await db.deleteFrom('notifications').where(isAnyOf('uuid', uuids)).execute();
  return timing === 'digest' ? rows.filter((row) => !row.read_at) : rows;
}

async function newsFor(scope: Scope, reader: Actor, rows: StoredNotification[]): Promise<News[]> {
  const company = await scope.db
    .selectFrom('companies')
    .select('uuid')
    .where('uuid', '=', rows[0]?.company_uuid ?? null)
    .where('is_demo', '=', false)
    .where('archived_at', 'is', null)
    // A customer's switch does not cut it off from the research team.
    .where(
      sql<boolean>`(sends_email_notifications or ${reader.isStaff}
      and uuid is distinct from ${reader.ownCompanyUuid}::uuid)`,
    )
    .executeTakeFirst();
  if (!company) return [];
  const summaries = new Map(rows.map(({ uuid, counts }) => [uuid, counts]));
  const shown = await asReader(scope, reader, (own) => present(own, rows));
  return shown.map((notification) => ({
    notification,
    counts: summaries.get(notification.uuid) ?? { [notification.kind]: 1 },
  }));
}

/** Mails what waits for one addressee, by the rights that they have now. The scope is SYSTEM's. */
export async function mailNotifications(
  scope: Scope,
  addressee: Addressee,
  timing: MailTiming,
  { publicUrl: origin, smtpUrl }: Pick<Settings, 'publicUrl' | 'smtpUrl'>,
): Promise<void> {
  const { user_uuid: userUuid, company_uuid: aboutUuid } = addressee;
  const rows = await take(scope, addressee, timing);
  // The bell has them, and held mail would bury the links that an operator looks for in the outbox.
  if (rows.length === 0 || !smtpUrl) return;
  const reader = userUuid ? await readerOf(scope, userUuid) : organisationReader(aboutUuid);
  const news = reader ? await newsFor(scope, reader, rows) : [];
  if (news.length === 0) return;
  const isDiscreet = Boolean(reader?.personUuid);
  const letter = letterOf(news, { timing, origin, isForwarded: !userUuid, isDiscreet });
  if (userUuid) {
    const users = scope.db.selectFrom('users').selectAll().where('uuid', '=', userUuid);
    const marks = { opensAccount: false, aboutUuid };
    return writeTo(scope, await users.executeTakeFirstOrThrow(), letter, marks);
  }
  const to = await forwardingAddress(scope, aboutUuid);
  if (!to) return;
  const letterhead = await letterheadOf(scope, aboutUuid);
  await queueMail(scope, { to, ...render({ ...letter, letterhead }), aboutUuid });
}
