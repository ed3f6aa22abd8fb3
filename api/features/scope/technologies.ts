import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { insertMany } from '../../platform/database/bulk';
import { isAnyOf, lockKey } from '../../platform/database/database';
import { invalid } from '../../platform/errors';
import { requireCompany } from '../companies/selection';
import type { Suggestion, Technology } from './schemas';

export const MAX_CHOICES = 200;
const MAX_SUGGESTIONS = 30;

export async function technologiesOf(scope: Scope, companyUuid: string): Promise<Technology[]> {
  return scope.db
    .selectFrom('company_technologies as chosen')
    .innerJoin('technologies', 'technologies.uuid', 'technology_uuid')
    .selectAll('technologies')
    .where('chosen.company_uuid', '=', await requireCompany(scope, companyUuid))
    .orderBy(sql`lower(name)`)
    .execute();
}

/** Software that discovery saw on assets in scope, and that the company has not listed. */
export async function suggestTechnologies(
  scope: Scope,
  companyUuid: string,
): Promise<Suggestion[]> {
  await requireCompany(scope, companyUuid);
  const { rows } = await sql<Suggestion>`
    select min(name) as name, count(*) as asset_count
    from assets, lateral (select facts #>> '{software,name}' as name) as software
    where company_uuid = ${companyUuid} and type = 'software' and standing = 'in_scope'
      and name <> '' and lower(name) not in (
        select lower(technologies.name) from company_technologies as chosen
        join technologies on technologies.uuid = technology_uuid
        where chosen.company_uuid = ${companyUuid})
    group by lower(name) order by count(*) desc, lower(name) limit ${MAX_SUGGESTIONS}`.execute(
    scope.db,
  );
  return rows;
}

/**
 * Replaces the company's list. A name that the catalogue lacks becomes a technology of the
 * company's own, for as long as it is listed.
 */
export async function setTechnologies(
  scope: Scope,
  companyUuid: string,
  { technology_uuids: uuids = [], names = [] }: { technology_uuids?: string[]; names?: string[] },
): Promise<Technology[]> {
  const { db } = scope;
  await requireCompany(scope, companyUuid);
  await lockKey(db, `technologies:${companyUuid}`);
  await sql`insert into technologies (company_uuid, name, category)
    select ${companyUuid}, given, 'Other' from unnest(${names}::text[]) as given
    where lower(given) not in (select lower(name) from technologies where company_uuid is null)
    on conflict do nothing`.execute(db);
  const chosen = await db
    .selectFrom('technologies')
    .select(['uuid', 'name'])
    .where(sql<boolean>`(company_uuid is null or company_uuid = ${companyUuid})`)
    .where(
      sql<boolean>`(${isAnyOf('uuid', uuids)} or lower(name) in (select lower(unnest(${names}::text[]))))`,
    )
    .execute();
  const chosenUuids = chosen.map(({ uuid }) => uuid);
  if (uuids.some((uuid) => !chosenUuids.includes(uuid))) {
    throw invalid('technology_uuids', 'A technology is not in the list.');
  }
  if (chosen.length > MAX_CHOICES) {
    throw invalid('names', `A company may list at most ${MAX_CHOICES} technologies.`);
  }

  await db.deleteFrom('company_technologies').where('company_uuid', '=', companyUuid).execute();
  await db
    .deleteFrom('technologies')
    .where('company_uuid', '=', companyUuid)
    .where(sql<boolean>`not (${isAnyOf('uuid', chosenUuids)})`)
    .execute();
  await insertMany(
    db,
    'company_technologies',
    chosenUuids.map((uuid) => ({ company_uuid: companyUuid, technology_uuid: uuid })),
  );
  await audit(scope, {
    companyUuid,
    action: 'company.technologies_changed',
    subjectUuids: [companyUuid],
    changes: { names: chosen.map(({ name }) => name) },
  });
  return technologiesOf(scope, companyUuid);
}
