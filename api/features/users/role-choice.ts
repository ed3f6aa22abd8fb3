import type { Scope } from '../../platform/access/scope';
import { ApiError, invalid } from '../../platform/errors';
import { loadRoles, mayGrant, type StoredRole } from './rank';

export const VIP_ROLE = 'vipUser';

/** The named roles, once the caller may give them. An add-on in `held` may stay whoever gave it. */
export async function chooseRoles(
  scope: Scope,
  names: readonly string[],
  held: readonly string[] = [],
): Promise<StoredRole[]> {
  const roles = await loadRoles(scope, names);
  const unknown = names.find((name) => !roles.some((role) => role.name === name));
  if (unknown) throw invalid('roles', `There is no role named "${unknown}".`);
  const beyond = roles.find(
    (role) => !mayGrant(scope.actor, role) && !(role.reach === 'none' && held.includes(role.name)),
  );
  if (beyond) {
    const message = `You cannot give the role ${beyond.name}, as it has rights that you do not.`;
    throw new ApiError(403, 'FORBIDDEN', message, { roles: [message] });
  }
  if (new Set(roles.map(({ reach }) => reach).filter((reach) => reach !== 'none')).size !== 1)
    throw invalid('roles', 'Choose one main role, and any add-ons beside it.');
  return roles;
}

export function isStaffChoice(roles: StoredRole[]): boolean {
  return roles.some(({ reach }) => reach === 'all');
}

/** An organisation's roles mean something only in the company that leads it. */
export async function requireFit(
  { db }: Scope,
  roles: StoredRole[],
  companyUuid: string | null,
): Promise<void> {
  const wide = roles.find(({ reach }) => reach === 'organisation');
  if (!wide) return;
  const led = await db
    .selectFrom('organisations')
    .select('uuid')
    .where('master_company_uuid', '=', companyUuid)
    .executeTakeFirst();
  if (!led)
    throw invalid('roles', `${wide.name} is only for a company that leads an organisation.`);
}
