import { sql } from 'kysely';
import { can } from '../../platform/access/actor';
import { asOwner, pastTenants, type Scope } from '../../platform/access/scope';
import { lockKey } from '../../platform/database/database';
import { ApiError, forbidden, found, invalid } from '../../platform/errors';
import { lockInventory } from '../assets/service';
import { obstacleToImpersonating } from '../auth/impersonation';
import { tellOfChange } from '../auth/letters';
import { voidLinks } from '../auth/links';
import { forgetAttempts, lockedUntil } from '../auth/lockout';
import { endOtherSessions } from '../auth/sessions';
import { loadStanding } from '../auth/standing';
import { differences } from '../checks/edits';
import { inReach } from '../companies/selection';
import { dropSecondFactor } from '../mfa/factors';
import { loadRoles, mayManage, mayTakeOver, type Managed } from './rank';
import { auditUser, changeUser, type StoredUser } from './records';
import { chooseRoles, isStaffChoice, requireFit } from './role-choice';
import type { UserControls, UserUpdate } from './schemas';
import { emailTaken } from './service';

async function wasVip(scope: Scope, uuid: string): Promise<boolean> {
  const { rows } = await asOwner(scope, (db) =>
    sql`select 1 from vip_profiles where holder_uuid = ${uuid}
      union all select 1 from closed_addresses where holder_uuid = ${uuid} limit 1`.execute(db),
  );
  return rows.length > 0;
}

async function findUser(scope: Scope, uuid: string, isLocked = false): Promise<Managed> {
  const row = scope.db
    .selectFrom('users')
    .selectAll()
    .where('uuid', '=', uuid)
    .where(sql<boolean>`coalesce(${inReach(scope)}, ${scope.actor.isStaff})`);
  const user = found(await (isLocked ? row.forNoKeyUpdate() : row).executeTakeFirst(), 'User');
  const holdsVipData = user.person_uuid !== null || (await wasVip(scope, uuid));
  return { user, roles: await loadRoles(scope, user.roles), holdsVipData };
}

/**
 * Changes to users take turns, so that two admins cannot each remove the other. The user is locked,
 * so that no link of theirs is made or spent meanwhile.
 */
export async function beginManaging(
  scope: Scope,
  uuid: string,
  { isLocked = true } = {},
): Promise<Managed> {
  const { db, actor } = scope;
  await lockKey(db, 'users');
  const managed = await findUser(scope, uuid, isLocked);
  if (uuid === actor.userUuid)
    throw forbidden('You cannot do this to your own account. Ask another admin.');
  if (!mayManage(actor, managed.user, managed.roles))
    throw forbidden('That user has rights that you do not.');
  return managed;
}

async function requireSuperAdminLeft({ db }: Scope, former: StoredUser): Promise<void> {
  if (former.is_customer || former.is_invited || !former.roles.includes('superAdmin')) return;
  const other = await db
    .selectFrom('users')
    .select('uuid')
    .where(sql<boolean>`'superAdmin' = any(roles) and not is_customer and not is_invited`)
    .executeTakeFirst();
  if (!other) throw new ApiError(409, 'CONFLICT', 'The last superAdmin has to stay.');
}

async function requireRoleChange(scope: Scope, user: StoredUser, names: string[]): Promise<void> {
  const roles = await chooseRoles(scope, names, user.roles);
  if (isStaffChoice(roles) === user.is_customer)
    throw invalid(
      'roles',
      'A customer cannot become staff, nor staff a customer. Invite them anew.',
    );
  if (roles.some(({ reach }) => reach === 'self') !== (user.person_uuid !== null))
    throw invalid('roles', 'To make or unmake a VIP, change their VIP profile instead.');
  await requireFit(scope, roles, user.company_uuid);
}

async function leaveAddress(scope: Scope, managed: Managed, email: string): Promise<void> {
  const { user } = managed;
  if (!mayTakeOver(scope.actor, managed)) {
    const message = 'Only staff who hold all of this user’s rights can change their address now.';
    throw new ApiError(403, 'FORBIDDEN', message, { email: [message] });
  }
  const holder = await pastTenants(scope, ({ db }) =>
    db.selectFrom('users').select('uuid').where('email', '=', email).executeTakeFirst(),
  );
  if (holder) throw emailTaken();
  await voidLinks(scope, user.email);
  await endOtherSessions(scope, user.uuid);
  const detail = `An administrator changed the address that you log in with to ${email}.`;
  if (!user.is_invited) await tellOfChange(scope, user, 'Your email address was changed', detail);
}

export async function updateUser(scope: Scope, uuid: string, input: UserUpdate): Promise<void> {
  const managed = await beginManaging(scope, uuid);
  const { user } = managed;
  const roles = input.roles && [...new Set(input.roles)].sort();
  const isNewRoles = roles && roles.join() !== [...user.roles].sort().join();
  const changes = { ...input, roles: isNewRoles ? roles : undefined };
  const changed = differences(user, changes);
  if (Object.keys(changed).length === 0) return;
  if (changes.roles) await requireRoleChange(scope, user, changes.roles);
  if (input.email && input.email !== user.email) await leaveAddress(scope, managed, input.email);
  if (input.password_change_required && !user.password_change_required) {
    if (!user.password_updated_at)
      throw invalid('password_change_required', 'This user has no password to change.');
    await endOtherSessions(scope, uuid);
  }
  await changeUser(scope, uuid, changes);
  await requireSuperAdminLeft(scope, user);
  await auditUser(scope, user, 'user.updated', changed);
}

/** Their logins and tokens end. What they wrote stays, and the audit trail keeps their name. */
export async function deleteUser(scope: Scope, uuid: string): Promise<void> {
  // A company is locked before its users.
  const { user } = await beginManaging(scope, uuid, { isLocked: false });
  // Their risks lose their assignee, and only the holder of a company's lock may change its risks.
  const assigned = await pastTenants(scope, ({ db }) =>
    db
      .selectFrom('risks')
      .select('company_uuid')
      .distinct()
      .where('assigned_uuid', '=', uuid)
      .orderBy('company_uuid')
      .execute(),
  );
  for (const { company_uuid: companyUuid } of assigned) await lockInventory(scope, companyUuid);
  await scope.db.deleteFrom('users').where('uuid', '=', uuid).execute();
  await requireSuperAdminLeft(scope, user);
  await auditUser(scope, user, 'user.deleted', { roles: user.roles });
}

export async function removeMfa(scope: Scope, uuid: string): Promise<void> {
  const { user } = await beginManaging(scope, uuid);
  if (!user.mfa_enabled) return;
  await dropSecondFactor(scope, user, 'mfa.removed');
  await endOtherSessions(scope, uuid);
}

export async function liftLockout(scope: Scope, uuid: string): Promise<void> {
  const { user } = await beginManaging(scope, uuid);
  await asOwner(scope, (db) => forgetAttempts(db, user.email, user.uuid));
  await auditUser(scope, user, 'user.lockout_lifted');
}

export async function getControls(scope: Scope, uuid: string): Promise<UserControls> {
  const { actor } = scope;
  const managed = await findUser(scope, uuid);
  const { user, roles } = managed;
  const mayImpersonate = can(actor, 'users:impersonate');
  const { until, standing } = await asOwner(scope, async (db) => ({
    until: await lockedUntil(db, user.email, user.uuid),
    standing: mayImpersonate ? await loadStanding(db, { userUuid: uuid }) : undefined,
  }));
  const canManage = mayManage(actor, user, roles);
  return {
    locked_until: until,
    can_manage: canManage,
    can_change_email: canManage && mayTakeOver(actor, managed),
    can_impersonate: standing !== undefined && !obstacleToImpersonating(actor, standing),
  };
}
