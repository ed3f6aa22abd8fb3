import type { Scope } from '../../platform/access/scope';
import { render } from '../../platform/mail/letter';
import { queueMail } from '../../platform/mail/queue';
import { addDays, longDate, now } from '../../platform/time';
import { writeTo } from '../auth/letters';
import { letterheadOf } from '../organisations/branding';
import { adminsOf } from '../users/admins';
import { SALES_CONTACT } from './sales-contact';
import type { Tier } from './tiers';

/** Days before the expiry, nearest first. Zero is the notice that it has passed. */
const STAGES = [0, 1, 7, 30];
/** A licence that ended longer ago than this is no news. */
const NEWS_FOR_DAYS = 7;

/** The reminder that is due, as what `last_reminder` holds once it has gone. */
function reminderFor(tier: Tier, expiresAt: string, at: string): string | undefined {
  // A trial is shorter than the first notice.
  const stages = tier === 'trial' ? STAGES.slice(0, -1) : STAGES;
  const stage = stages.find((days) => addDays(at, days) >= expiresAt);
  return stage === undefined ? undefined : `${expiresAt} ${stage}`;
}

export async function dueForReminder({ db }: Scope, at = now()): Promise<string[]> {
  const rows = await db
    .selectFrom('companies')
    .select('uuid')
    .where('licence_expires_at', '>', addDays(at, -NEWS_FOR_DAYS))
    .where('licence_expires_at', '<=', addDays(at, Math.max(...STAGES)))
    .where('archived_at', 'is', null)
    .where('is_demo', '=', false)
    .execute();
  return rows.map(({ uuid }) => uuid);
}

/** Tells a company's admins, and whoever sells to it, once at each stage. */
export async function remind(scope: Scope, uuid: string, at = now()): Promise<void> {
  const { db } = scope;
  const company = await db
    .selectFrom('companies')
    .select([
      'name',
      'licence_tier',
      'licence_expires_at',
      'last_reminder',
      SALES_CONTACT.as('sales'),
    ])
    .where('uuid', '=', uuid)
    .forNoKeyUpdate()
    .executeTakeFirst();
  if (!company?.licence_expires_at) return;
  const { name, licence_tier: tier, licence_expires_at: expiresAt, sales } = company;
  const reminder = reminderFor(tier, expiresAt, at);
  if (!reminder || reminder === company.last_reminder) return;
  await db
    .updateTable('companies')
    .set({ last_reminder: reminder })
    .where('uuid', '=', uuid)
    .execute();

  const what = `${name}'s ${tier === 'trial' ? 'trial' : 'licence'}`;
  const hasEnded = expiresAt <= at;
  const subject = `${what} ${hasEnded ? 'ended' : 'ends'} on ${longDate(expiresAt)}`;
  const effect = hasEnded
    ? 'Its users cannot log in, and its scans and API tokens have stopped.'
    : 'Its users then cannot log in, and its scans and API tokens stop.';
  const paragraphs = [`${subject} (UTC). ${effect} Nothing is deleted.`];
  const footnote = `To carry on, contact ${sales ?? 'your provider'}.`;
  for (const admin of await adminsOf(scope, uuid))
    await writeTo(scope, admin, { subject, paragraphs, footnote });
  if (!sales) return;
  const letterhead = await letterheadOf(scope, uuid);
  const copy = { letterhead, subject, paragraphs, footnote: 'You are its sales contact.' };
  await queueMail(scope, { to: sales, aboutUuid: uuid, ...render(copy) });
}
