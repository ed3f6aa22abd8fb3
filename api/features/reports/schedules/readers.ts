import { can, type Actor } from '../../../platform/access/actor';
import type { Permission } from '../../../platform/access/permissions';
import { asOwner, type Scope } from '../../../platform/access/scope';
import { isAnyOf } from '../../../platform/database/database';
import { loadStanding } from '../../auth/standing';
import { readableSections } from '../kinds';
import type { StoredReport, StoredSchedule } from '../tables';

/** The user as they stand now, if they have this permission in that company. */
export async function entitledActor(
  scope: Scope,
  userUuid: string | null,
  companyUuid: string,
  permission: Permission,
): Promise<Actor | undefined> {
  const standing = userUuid && (await asOwner(scope, (db) => loadStanding(db, { userUuid })));
  if (!standing || standing.barred) return undefined;
  const { actor } = standing;
  const reaches = actor.isStaff || actor.companyUuids.includes(companyUuid);
  return reaches && can(actor, permission) ? actor : undefined;
}

/** Of any tenant, so none of it may reach a reply. */
function accountsAt(
  scope: Scope,
  addresses: readonly string[],
): Promise<{ uuid: string; email: string; is_demo: boolean }[]> {
  return asOwner(scope, (db) =>
    db
      .selectFrom('users')
      .select(['uuid', 'email', 'is_demo'])
      .where(isAnyOf('email', addresses))
      .execute(),
  );
}

/** The recipients who are users now, or were known to be. */
export async function accountAddresses(
  scope: Scope,
  recipients: readonly string[],
  hadAccounts: readonly string[],
): Promise<string[]> {
  const known = [
    ...hadAccounts,
    ...(await accountsAt(scope, recipients)).map(({ email }) => email),
  ];
  return recipients.filter((address) => known.includes(address));
}

/** A user gets only what they could download now. An outsider gets it on the sender's word. */
export async function allowedRecipients(
  scope: Scope,
  {
    recipients,
    account_addresses: hadAccounts,
  }: Pick<StoredSchedule, 'recipients' | 'account_addresses'>,
  report: StoredReport,
): Promise<string[]> {
  const accounts = await accountsAt(scope, recipients);
  const mayRead = async (address: string): Promise<boolean> => {
    const account = accounts.find(({ email }) => email === address);
    if (!account) return !hadAccounts.includes(address);
    const actor = await entitledActor(scope, account.uuid, report.company_uuid, 'reports:view');
    if (!actor || account.is_demo) return false;
    return report.sections.every((key) => readableSections(actor).includes(key));
  };
  const allowed: string[] = [];
  for (const address of recipients) if (await mayRead(address)) allowed.push(address);
  return allowed;
}
