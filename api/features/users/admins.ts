import { sql } from 'kysely';
import { allows, type Grant } from '../../platform/access/permissions';
import { pastTenants, type Scope } from '../../platform/access/scope';
import type { StoredUser } from './records';

/** The customers who look after a company's settings, for writing to them. None of them may reach the reply. */
export async function adminsOf(scope: Scope, companyUuid: string): Promise<StoredUser[]> {
  const users = await pastTenants(scope, ({ db }) =>
    db
      .selectFrom('users')
      .selectAll()
      .select(
        sql<Grant[][]>`(select coalesce(json_agg(permissions), '[]') from roles
          where name = any(users.roles) and reach <> 'all')`.as('held'),
      )
      .where('company_uuid', '=', companyUuid)
      .where('is_customer', '=', true)
      .orderBy('email')
      .execute(),
  );
  return users.filter(({ held }) => allows(held.flat(), 'companies:updateSettings'));
}
