import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { invalid, type ApiError } from '../../platform/errors';
import { now } from '../../platform/time';
import { requireRoom } from '../licences/limits';
import { auditUser } from './records';

export interface NewUser {
  email: string;
  first_name: string;
  last_name: string;
  mobile?: string | null;
  telephone?: string | null;
  company_uuid: string | null;
  person_uuid?: string;
  is_customer: boolean;
  is_demo?: boolean;
  mfa_required?: boolean;
  roles: string[];
}

export function emailTaken(): ApiError {
  return invalid('email', 'The email address has already been taken.');
}

export async function countUsers({ db }: Scope, companyUuid: string): Promise<number> {
  const { count } = await db
    .selectFrom('users')
    .select(sql<number>`count(*)`.as('count'))
    .where('company_uuid', '=', companyUuid)
    .executeTakeFirstOrThrow();
  return count;
}

/** Without a password, the user counts as invited. The caller has checked that it may give the roles. */
export async function createUser(
  scope: Scope,
  user: NewUser,
  passwordHash?: string,
): Promise<string> {
  const companyUuid = user.company_uuid;
  if (companyUuid) {
    await requireRoom(scope, companyUuid, 'user_limit', () => countUsers(scope, companyUuid));
  }
  const created = await scope.db
    .insertInto('users')
    .values({ ...user, is_invited: !passwordHash, password_updated_at: passwordHash && now() })
    .onConflict((conflict) => conflict.column('email').doNothing())
    .returningAll()
    .executeTakeFirst();
  if (!created) throw emailTaken();
  if (passwordHash) {
    await scope.db
      .insertInto('passwords')
      .values({ user_uuid: created.uuid, hash: passwordHash })
      .execute();
  }
  await auditUser(scope, created, 'user.created', { roles: user.roles });
  return created.uuid;
}
