import { sql } from 'kysely';
import { can, requireStaff, type Actor } from '../../platform/access/actor';
import { DEFAULT_ROLES } from '../../platform/access/default-roles';
import { holdsAll, type Grant } from '../../platform/access/permissions';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { isAnyOf, json, lockKey } from '../../platform/database/database';
import { ApiError, forbidden, found, invalid } from '../../platform/errors';
import { containing, mapPage, paginate, type Page } from '../../platform/http/list';
import { inReach } from '../companies/selection';
import { mayGrant, type StoredRole } from '../users/rank';
import { getOwnUser } from '../users/records';
import type { Role, RoleCreate, RoleListQuery } from './schemas';

function obstacleToEditing(actor: Actor, ownRoles: string[], role: StoredRole): string | undefined {
  if (!actor.isStaff || !can(actor, 'aclRoles:update')) return 'This action is unauthorized.';
  if (role.name === 'superAdmin') return 'superAdmin always holds everything.';
  if (ownRoles.includes(role.name)) return 'You cannot change a role that you hold.';
  return mayGrant(actor, role) ? undefined : 'That role has rights that you do not.';
}

export async function listRoles(scope: Scope, query: RoleListQuery): Promise<Page<Role>> {
  const { db, actor } = scope;
  const { roles: ownRoles } = await getOwnUser(scope);
  let rows = db
    .selectFrom('roles')
    .selectAll()
    .select(
      sql<number>`(select count(*) from users where roles.name = any(users.roles)
        and (${actor.isStaff} or ${inReach(scope)}))`.as('users_count'),
    );
  if (!actor.isStaff) rows = rows.where('reach', '<>', 'all');
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.search) rows = rows.where('name', 'ilike', containing(query.search));
  return mapPage(
    await paginate(db, rows, query, { sorts: { name: [sql`lower(name)`] } }),
    (row) => ({
      ...row,
      is_built_in: Object.hasOwn(DEFAULT_ROLES, row.name),
      can_grant: mayGrant(actor, row),
      can_edit: !obstacleToEditing(actor, ownRoles, row),
    }),
  );
}

export async function getRole(scope: Scope, uuid: string): Promise<Role> {
  return found((await listRoles(scope, { uuids: [uuid], sort_by: 'name' })).data[0], 'Role');
}

function requireHeld({ actor }: Scope, permissions: Grant[]): void {
  if (!holdsAll(actor.grants, permissions))
    throw forbidden('You cannot give a role a permission that you do not hold.');
}

async function beginChange(scope: Scope, uuid: string): Promise<Role> {
  requireStaff(scope.actor);
  await lockKey(scope.db, 'users');
  const role = await getRole(scope, uuid);
  const obstacle = obstacleToEditing(scope.actor, (await getOwnUser(scope)).roles, role);
  if (obstacle) throw forbidden(obstacle);
  return role;
}

function namesOf(permissions: Grant[]): string[] {
  return permissions.map(({ resource, action }) => `${resource}:${action}`);
}

function record(
  scope: Scope,
  action: string,
  role: Role,
  before: Grant[],
  after: Grant[],
): Promise<void> {
  const [had, has] = [namesOf(before), namesOf(after)];
  const changes = {
    name: role.name,
    added: has.filter((name) => !had.includes(name)),
    removed: had.filter((name) => !has.includes(name)),
  };
  return audit(scope, { companyUuid: null, action, subjectUuids: [role.uuid], changes });
}

export async function createRole(scope: Scope, input: RoleCreate): Promise<Role> {
  requireStaff(scope.actor);
  requireHeld(scope, input.permissions);
  const created = await scope.db
    .insertInto('roles')
    .values({ ...input, permissions: json(input.permissions) })
    .onConflict((conflict) => conflict.column('name').doNothing())
    .returning('uuid')
    .executeTakeFirst();
  if (!created) throw invalid('name', 'This value already exists');
  const role = await getRole(scope, created.uuid);
  await record(scope, 'role.created', role, [], role.permissions);
  return role;
}

/** It holds for the role's users from their next request. */
export async function updateRole(scope: Scope, uuid: string, permissions: Grant[]): Promise<Role> {
  const role = await beginChange(scope, uuid);
  requireHeld(scope, permissions);
  await scope.db
    .updateTable('roles')
    .set({ permissions: json(permissions) })
    .where('uuid', '=', uuid)
    .execute();
  await record(scope, 'role.updated', role, role.permissions, permissions);
  return getRole(scope, uuid);
}

export async function deleteRole(scope: Scope, uuid: string): Promise<void> {
  const role = await beginChange(scope, uuid);
  if (role.is_built_in) throw new ApiError(409, 'CONFLICT', 'A built-in role cannot be deleted.');
  if (role.users_count > 0)
    throw new ApiError(409, 'CONFLICT', 'Give its users another role first.');
  await scope.db.deleteFrom('roles').where('uuid', '=', uuid).execute();
  await record(scope, 'role.deleted', role, role.permissions, []);
}
