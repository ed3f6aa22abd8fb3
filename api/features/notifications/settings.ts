import { sql } from 'kysely';
import { can, requireUser, type Actor } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { json } from '../../platform/database/database';
import { forbidden } from '../../platform/errors';
import { requireCompany } from '../companies/selection';
import { severityAt } from '../severities/severity';
import type { CompanyEmails, EmailChoices } from './schemas';
import type { MailTiming } from './tables';

const DEFAULT_CHOICES: EmailChoices = {
  critical: 'immediate',
  high: 'immediate',
  medium: 'digest',
  low: 'digest',
  informational: 'never',
};

/** The soonest that any of these severities asks for. A takedown has none, and counts as high. */
export function timingOf(own: Partial<EmailChoices>, levels: (number | null)[]): MailTiming | null {
  const choices = { ...DEFAULT_CHOICES, ...own };
  const chosen = levels.map((level) => choices[level === null ? 'high' : severityAt(level)]);
  return (['immediate', 'digest'] as const).find((timing) => chosen.includes(timing)) ?? null;
}

export async function getEmailChoices({ db, actor }: Scope): Promise<EmailChoices> {
  const user = await db
    .selectFrom('users')
    .select('notification_emails')
    .where('uuid', '=', requireUser(actor))
    .executeTakeFirstOrThrow();
  return { ...DEFAULT_CHOICES, ...user.notification_emails };
}

export async function changeEmailChoices(
  scope: Scope,
  changes: Partial<EmailChoices>,
): Promise<EmailChoices> {
  const uuid = requireUser(scope.actor);
  await scope.db
    .updateTable('users')
    .set({ notification_emails: sql`notification_emails || ${json(changes)}` })
    .where('uuid', '=', uuid)
    .execute();
  return getEmailChoices(scope);
}

function isAccountAdmin(actor: Actor, companyUuid: string): boolean {
  return actor.ownCompanyUuid === companyUuid && can(actor, 'companies:updateSettings');
}

export async function getCompanyEmails(scope: Scope, uuid: string): Promise<CompanyEmails> {
  const { enabled } = await scope.db
    .selectFrom('companies')
    .select('sends_email_notifications as enabled')
    .where('uuid', '=', await requireCompany(scope, uuid))
    .executeTakeFirstOrThrow();
  return { enabled, can_change: isAccountAdmin(scope.actor, uuid) };
}

export async function switchCompanyEmails(
  scope: Scope,
  uuid: string,
  enabled: boolean,
): Promise<CompanyEmails> {
  const before = await getCompanyEmails(scope, uuid);
  if (!before.can_change)
    throw forbidden('Only Account Admins can Enable or Disable email notifications');
  if (before.enabled === enabled) return before;
  const changes = { sends_email_notifications: enabled };
  await scope.db.updateTable('companies').set(changes).where('uuid', '=', uuid).execute();
  await audit(scope, {
    companyUuid: uuid,
    action: 'company.updated',
    subjectUuids: [uuid],
    changes,
  });
  return { ...before, enabled };
}
