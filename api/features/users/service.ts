import { sql } from 'kysely';
import type { RoleName } from '../../platform/access/default-roles';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { invalid } from '../../platform/errors';
import { requireRoom } from '../licences/limits';

export interface NewUser {
  email: string;
  first_name: string;
  last_name: string;
  company_uuid: string | null;
  person_uuid?: string;
  is_customer: boolean;
  roles: RoleName[];
}

export async function countUsers({ db }: Scope, companyUuid: string): Promise<number> {
  const { count } = await db
    .selectFrom('users')
    .select(sql<number>`count(*)`.as('count'))
    .where('company_uuid', '=', companyUuid)
    .executeTakeFirstOrThrow();
  return count;
}

export async function createUser(
  scope: Scope,
  user: NewUser,
  passwordHash: string,
): Promise<string> {
  const companyUuid = user.company_uuid;
  if (companyUuid) {
    await requireRoom(scope, companyUuid, 'user_limit', () => countUsers(scope, companyUuid));
  }
  const created = await scope.db
    .insertInto('users')
    .values(user)
    .onConflict((conflict) => conflict.column('email').doNothing())
    .returning('uuid')
    .executeTakeFirst();
  if (!created) throw invalid('email', 'The email address has already been taken.');
  await scope.db
    .insertInto('passwords')
    .values({ user_uuid: created.uuid, hash: passwordHash })
    .execute();
  await audit(scope, {
    companyUuid,
    action: 'user.created',
    subjectUuids: [created.uuid],
    changes: user,
  });
  return created.uuid;
}
