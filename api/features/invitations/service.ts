import { widen, type Scope } from '../../platform/access/scope';
import { ApiError, found } from '../../platform/errors';
import { requireLinkOrigin } from '../../platform/mail/links';
import type { Settings } from '../../platform/settings/settings';
import { writeTo } from '../auth/letters';
import { issueLink, userOfLink, voidLinks } from '../auth/links';
import { storePassword } from '../auth/password-changes';
import { requireCompany } from '../companies/selection';
import { letterheadOf } from '../organisations/branding';
import { beginManaging } from '../users/managing';
import { mayTakeOver } from '../users/rank';
import { auditUser, changeUser, getOwnUser, type StoredUser } from '../users/records';
import { chooseRoles, isStaffChoice, requireFit, VIP_ROLE } from '../users/role-choice';
import type { UserCreate } from '../users/schemas';
import { createUser } from '../users/service';
import { linkAccount } from '../vip-profiles/accounts';
import type { Delivery } from './schemas';

export interface Sending {
  settings: Pick<Settings, 'publicUrl' | 'smtpUrl'>;
  host: string;
}

export async function companyNameOf({ db }: Scope, user: StoredUser): Promise<string | null> {
  const company = await db
    .selectFrom('companies')
    .select('name')
    .where('uuid', '=', user.company_uuid)
    .executeTakeFirst();
  return company?.name ?? null;
}

/** Where nothing can be mailed, an inviter who `mayCopy` gets the link to pass on. */
export async function sendInvitation(
  scope: Scope,
  user: StoredUser,
  { settings, host }: Sending,
  mayCopy: boolean,
): Promise<Delivery> {
  const origin = requireLinkOrigin(settings, host);
  const signed = await issueLink(scope, 'invitation', { email: user.email, user_uuid: user.uuid });
  const query = new URLSearchParams({ ...signed, email: user.email });
  const url = `${origin}/accept-invitation?${query.toString()}`;
  const { name: brand } = await letterheadOf(scope, user.company_uuid);
  const inviter = scope.actor.userUuid && (await getOwnUser(scope));
  const opening = inviter
    ? `${inviter.first_name} ${inviter.last_name} has invited you`
    : 'You are invited';
  const company = await companyNameOf(scope, user);
  const place = company && company !== brand ? `${company} on ${brand}` : brand;
  await writeTo(scope, user, {
    subject: `You are invited to ${brand}`,
    paragraphs: [`${opening} to join ${place}.`],
    action: { label: 'Accept the invitation', url },
    footnote: 'The link works once, within 7 days. If you did not expect it, ignore this message.',
  });
  const isMailed = settings.smtpUrl !== undefined && !user.is_demo;
  const link = mayCopy && !isMailed ? url : null;
  await auditUser(scope, user, 'invitation.sent', { link_shown: link !== null });
  return { is_mailed: isMailed, link };
}

async function isDemoCompany({ db }: Scope, companyUuid: string | null): Promise<boolean> {
  const companies = db.selectFrom('companies').select('is_demo').where('uuid', '=', companyUuid);
  return (await companies.executeTakeFirst())?.is_demo ?? false;
}

export async function inviteUser(
  scope: Scope,
  input: UserCreate,
  sending: Sending,
): Promise<{ uuid: string; delivery: Delivery }> {
  const given = input.company_uuid && (await requireCompany(scope, input.company_uuid));
  const roles = await chooseRoles(scope, input.roles);
  const isStaff = isStaffChoice(roles);
  const companyUuid = isStaff ? scope.actor.ownCompanyUuid : await requireCompany(scope, given);
  await requireFit(scope, roles, companyUuid);
  const uuid = await createUser(scope, {
    ...input,
    roles: roles.map(({ name }) => name).sort(),
    company_uuid: companyUuid,
    is_customer: !isStaff,
    is_demo: await isDemoCompany(scope, companyUuid),
    mfa_required: input.mfa_required ?? isStaff,
  });
  if (input.roles.includes(VIP_ROLE)) await linkAccount(scope, uuid);
  const row = scope.db.selectFrom('users').selectAll().where('uuid', '=', uuid);
  // The inviter chose the address, and so gains nothing by the link.
  return {
    uuid,
    delivery: await sendInvitation(scope, await row.executeTakeFirstOrThrow(), sending, true),
  };
}

/** The earlier link stops working. */
export async function resendInvitation(
  scope: Scope,
  uuid: string,
  sending: Sending,
): Promise<Delivery> {
  const managed = await beginManaging(scope, uuid);
  const { user } = managed;
  if (!user.is_invited)
    throw new ApiError(409, 'CONFLICT', 'This user has already accepted their invitation.');
  return sendInvitation(scope, user, sending, mayTakeOver(scope.actor, managed));
}

export async function inviteeOf(
  scope: Scope,
  link: { token: string; email?: string },
): Promise<StoredUser> {
  const uuid = await userOfLink(scope, 'invitation', link);
  const row = scope.db.selectFrom('users').selectAll().where('uuid', '=', uuid);
  return found(await row.executeTakeFirst(), 'User');
}

/** Spends the link. Without a password, the caller gives the user an identity in the same transaction. */
export async function acceptInvitation(
  visitor: Scope,
  link: { token: string; email?: string },
  passwordHash?: string,
): Promise<StoredUser> {
  const user = await inviteeOf(visitor, link);
  const scope = await widen(visitor, { userUuid: user.uuid });
  if (passwordHash) await storePassword(scope, user.uuid, passwordHash);
  else await changeUser(scope, user.uuid, { is_invited: false });
  await voidLinks(scope, user.email);
  await auditUser(scope, user, 'invitation.accepted');
  return user;
}
