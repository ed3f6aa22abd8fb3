import type { Selectable } from 'kysely';
import { reachOf, type Actor } from '../../platform/access/actor';
import { holdsAll, isNarrower } from '../../platform/access/permissions';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import type { Tables } from '../../platform/database/tables';
import type { StoredUser } from './records';

// Who may do what to whom. Together these keep anybody from raising their own rights.

export type StoredRole = Selectable<Tables['roles']>;

export interface Managed {
  user: StoredUser;
  roles: StoredRole[];
  /** Also after being unlinked, as what was private to them can be given back without staff. */
  holdsVipData: boolean;
}

export function loadRoles({ db }: Scope, names: readonly string[]): Promise<StoredRole[]> {
  return db.selectFrom('roles').selectAll().where(isAnyOf('name', names)).execute();
}

/** Nobody grants more than they hold, in reach or in permissions. */
export function mayGrant(actor: Actor, role: Pick<StoredRole, 'reach' | 'permissions'>): boolean {
  return !isNarrower(reachOf(actor), role.reach) && holdsAll(actor.grants, role.permissions);
}

/** For changes that give the actor nothing: to anyone of narrower reach, or with no right that they lack. */
export function mayManage(actor: Actor, user: StoredUser, roles: StoredRole[]): boolean {
  return (
    user.uuid !== actor.userUuid &&
    roles.every((role) => isNarrower(role.reach, reachOf(actor)) || mayGrant(actor, role))
  );
}

/**
 * For what would let the actor sign in as the user: a link, or a new address. A VIP reads what no
 * role does, so that is left to staff, who can hand over a profile anyway.
 */
export function mayTakeOver(actor: Actor, { user, roles, holdsVipData }: Managed): boolean {
  return (
    roles.every((role) => mayGrant(actor, role)) &&
    (actor.isStaff || (user.is_invited && !holdsVipData))
  );
}
