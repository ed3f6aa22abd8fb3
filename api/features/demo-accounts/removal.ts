import { sql } from 'kysely';
import { asOwner, type Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { ApiError } from '../../platform/errors';
import { returnAddons } from '../licences/addons';
import { settlePool } from '../licences/pool';
import { eraseCompany } from '../offboarding/purge';

/** The tables that all companies share, and in which the demo has invented rows. */
const FEED_TABLES = [
  'attack_objects',
  'attack_relations',
  'breaches',
  'cve_exploitations',
  'cve_forecasts',
  'cve_ranges',
  'cves',
  'indicators',
  'leak_groups',
  'leak_posts',
  'malware_families',
  'misp_actors',
  'news_feeds',
  'threat_groups',
];

function refusal(message: string): ApiError {
  return new ApiError(422, 'NOT_ONLY_DEMO', message);
}

function membersOf(
  { db }: Scope,
  uuids: string[],
): Promise<{ uuid: string; name: string; is_demo: boolean }[]> {
  return db
    .selectFrom('companies')
    .innerJoin('organisations', 'organisations.uuid', 'organisation_uuid')
    .select(['companies.uuid', 'companies.name', 'is_demo'])
    .where(isAnyOf('master_company_uuid', uuids))
    .execute();
}

/** Refuses when a real user or company hangs on one of these demo companies. */
export async function requireOnlyDemo(scope: Scope, uuids: string[]): Promise<void> {
  const member = (await membersOf(scope, uuids)).find((one) => !one.is_demo);
  if (member)
    throw refusal(`${member.name} is a real company in a demo organisation. Purge it first.`);
  const user = await scope.db
    .selectFrom('users')
    .select('email')
    .where(isAnyOf('company_uuid', uuids))
    .where(sql<boolean>`not (is_demo and is_customer)`)
    .executeTakeFirst();
  if (user) throw refusal(`${user.email} is a real user in a demo company. Delete them first.`);
}

export async function requireRemovable(scope: Scope, uuids: string[]): Promise<void> {
  await requireOnlyDemo(scope, uuids);
  const left = (await membersOf(scope, uuids)).find(({ uuid }) => !uuids.includes(uuid));
  if (left) throw refusal(`${left.name} is in its organisation. Remove that first.`);
}

/** At once, with no time in the archive. A real company's uuid removes nothing. */
export async function removeCompanies(scope: Scope, uuids: string[]): Promise<void> {
  await requireRemovable(scope, uuids);
  const companies = await scope.db
    .selectFrom('companies')
    .leftJoin('organisations', 'organisations.uuid', 'organisation_uuid')
    .select(['companies.uuid', 'organisation_uuid', 'master_company_uuid'])
    .where(isAnyOf('companies.uuid', uuids))
    .where('is_demo', '=', true)
    // An organisation goes with its master, so that comes last.
    .orderBy(sql`master_company_uuid is not distinct from companies.uuid`)
    .execute();
  for (const { uuid, organisation_uuid: pool, master_company_uuid: master } of companies) {
    const keepsPool = pool && master && !uuids.includes(master);
    if (keepsPool) await returnAddons(scope, uuid, pool);
    await eraseCompany(scope, uuid);
    if (keepsPool) await settlePool(scope, pool);
  }
  await sql`delete from bulk_operations
    where uuid not in (select operation_uuid from bulk_results)`.execute(scope.db);
}

export async function removeDemoFeeds(scope: Scope): Promise<void> {
  await asOwner(scope, async (db) => {
    for (const table of FEED_TABLES)
      await sql`delete from ${sql.id(table)} where is_demo`.execute(db);
    await sql`delete from supplier_assessments
      where is_demo and uuid not in (select assessment_uuid from suppliers)`.execute(db);
  });
}
