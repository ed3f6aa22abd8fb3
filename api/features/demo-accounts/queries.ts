import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import type { Db } from '../../platform/database/database';
import { found } from '../../platform/errors';
import type { DemoAccount, DemoTask } from './schemas';
import type { Entry } from './tables';

export function listAccounts({ db }: Scope): Promise<DemoAccount[]> {
  return db
    .selectFrom('companies')
    .select([
      'uuid',
      'name',
      'licence_tier as license',
      sql<boolean>`archived_at is not null`.as('is_archived'),
      sql<boolean>`uuid not in (select target_uuid from demo_recipes)`.as('is_standard'),
      sql<DemoAccount['logins']>`(
        select coalesce(json_agg(json_build_object('email', email, 'roles', roles) order by email), '[]')
        from users where company_uuid = companies.uuid and users.is_demo and is_customer)`.as(
        'logins',
      ),
    ])
    .where('is_demo', '=', true)
    .orderBy(sql`lower(name), uuid`)
    .execute();
}

/** A real company is not found. */
export async function getAccount(scope: Scope, uuid: string): Promise<DemoAccount> {
  return found(
    (await listAccounts(scope)).find((account) => account.uuid === uuid),
    'Demo company',
  );
}

export async function demoStaffEmails({ db }: Scope): Promise<string[]> {
  const users = await db
    .selectFrom('users')
    .select('email')
    .where(sql<boolean>`is_demo and not is_customer`)
    .orderBy('email')
    .execute();
  return users.map(({ email }) => email);
}

export async function recipeOf(db: Db, companyUuid: string): Promise<Entry[] | undefined> {
  const recipes = db.selectFrom('demo_recipes').select('entries');
  return (await recipes.where('target_uuid', '=', companyUuid).executeTakeFirst())?.entries;
}

export async function latestTask({ db }: Scope): Promise<DemoTask | undefined> {
  // A worker that was killed on every attempt never said so itself.
  const isLost = sql<boolean>`status = 'running' and created_at < now() - interval '1 hour'`;
  const task = await db
    .selectFrom('demo_tasks')
    .selectAll()
    .select(isLost.as('is_lost'))
    .orderBy('created_at', 'desc')
    .executeTakeFirst();
  const error = 'No worker finished it within an hour.';
  return task?.is_lost ? { ...task, status: 'failed', error } : task;
}
