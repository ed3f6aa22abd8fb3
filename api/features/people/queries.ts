import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { found } from '../../platform/errors';
import { containing, mapPage, paginate, type Page } from '../../platform/http/list';
import { inCompanies, selectCompanies, type CompanyQuery } from '../companies/selection';
import { riskTypeNames } from '../risk-types/queries';
import { gradeOf } from '../threat-scores/formula';
import { IDENTITY, IS_WORK } from './identity';
import type { Email, EmailListQuery, PeopleStats, Person, PersonListQuery } from './schemas';
import { severityCountsOf } from './scores';
import { plainSummary } from './summary';

export const PERSON_SORTS = {
  name: [sql`lower(people.name)`],
  department: [sql`people.department is null`, sql`lower(coalesce(people.department, ''))`],
  threat_score: [sql`coalesce(people.score, -1)`],
  latest_risk_at: [sql`coalesce(people.latest_risk_at, '-infinity')`],
  created_at: [sql`people.created_at`],
};

export const PROFILE_UUID = sql<string | null>`(
  select uuid from vip_profiles where person_uuid = people.uuid)`;

/** The file's uuid is in the address so that a browser sees a new picture as new. */
const IMAGE_URL = sql<string | null>`(
  select '/v1/vip-profiles/' || vip.uuid || '/image?version=' || media.uuid
  from vip_profiles as vip join media on media.company_uuid = vip.company_uuid
    and media.resource = 'vip_profile' and media.resource_uuid = vip.uuid
  where vip.person_uuid = people.uuid limit 1)`;

const EMAILS = sql<
  Email[]
>`(select coalesce(json_agg(own order by is_work desc, email), '[]') from (
  select uuid, company_uuid, person_uuid, address as email, is_private, ${IS_WORK} as is_work
  from emails where person_uuid = people.uuid) as own)`;

export async function listPeople(scope: Scope, query: PersonListQuery): Promise<Page<Person>> {
  const { db, actor } = scope;
  let rows = db
    .selectFrom('people')
    .selectAll()
    .select([
      IDENTITY.as('identity_type'),
      EMAILS.as('emails'),
      PROFILE_UUID.as('vip_profile_uuid'),
      IMAGE_URL.as('image_url'),
    ])
    .where(inCompanies(await selectCompanies(scope, query)));
  if (actor.isConfined) rows = rows.where(sql<boolean>`uuid = ${actor.personUuid}`);
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.updated_since) rows = rows.where('updated_at', '>=', query.updated_since);
  if (query.department) rows = rows.where('department', '=', query.department);
  if (query.identity_type)
    rows = rows.where(sql<boolean>`${IDENTITY} = any(${query.identity_type})`);
  if (query.is_vip !== undefined)
    rows = rows.where(sql<boolean>`(${PROFILE_UUID} is not null) = ${query.is_vip}`);
  if (query.search) {
    const pattern = containing(query.search);
    rows = rows.where(sql<boolean>`(name ilike ${pattern} or department ilike ${pattern} or exists (
      select from emails where person_uuid = people.uuid and address ilike ${pattern}))`);
  }
  const page = await paginate(db, rows, query, { sorts: PERSON_SORTS });
  const typeName = await riskTypeNames(scope);
  return mapPage(page, ({ score, tallies, image_url: url, ...row }) => {
    const severity = severityCountsOf(tallies);
    return {
      ...row,
      withheld_email_count:
        row.private_address_count - row.emails.filter((email) => email.is_private).length,
      is_vip: row.vip_profile_uuid !== null,
      media: url === null ? null : { url },
      plain_summary: plainSummary(tallies, typeName),
      threat_score: score,
      graded_threat_score:
        score === null ? null : { score: gradeOf(score), breakdown: { severity } },
      severity_breakdown: severity,
      guarded_count: tallies.reduce((sum, tally) => sum + (tally.is_guarded ? tally.count : 0), 0),
    };
  });
}

export async function loadPeople(scope: Scope, uuids: string[]): Promise<Person[]> {
  return uuids.length > 0 ? (await listPeople(scope, { uuids, sort_by: 'name' })).data : [];
}

export async function getPerson(scope: Scope, uuid: string): Promise<Person> {
  return found((await loadPeople(scope, [uuid]))[0], 'Person');
}

export async function getStats(scope: Scope, query: CompanyQuery): Promise<PeopleStats> {
  const { rows } = await sql<PeopleStats>`
    with listed as materialized (
      select ${IDENTITY} as identity, ${PROFILE_UUID} as profile, department
      from people where ${inCompanies(await selectCompanies(scope, query))})
    select count(*) as total, count(profile) as vip,
      count(*) filter (where identity = 'employee') as employee,
      count(*) filter (where identity = 'mixed') as mixed,
      count(*) filter (where identity = 'external') as external,
      coalesce(array_remove(array_agg(distinct department), null), '{}') as departments
    from listed`.execute(scope.db);
  return found(rows[0], 'Company');
}

export async function listEmails(scope: Scope, query: EmailListQuery): Promise<Page<Email>> {
  let rows = scope.db
    .selectFrom('emails')
    .select(['uuid', 'company_uuid', 'person_uuid', 'address as email', 'is_private'])
    .select(IS_WORK.as('is_work'))
    .where(inCompanies(await selectCompanies(scope, query)));
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.person_uuid) rows = rows.where('person_uuid', '=', query.person_uuid);
  if (query.search) rows = rows.where('address', 'ilike', containing(query.search));
  const sorts = { email: [sql`address`], created_at: [sql`created_at`] };
  return paginate(scope.db, rows, query, { sorts });
}

export async function loadEmails(scope: Scope, uuids: string[]): Promise<Email[]> {
  return (await listEmails(scope, { uuids, sort_by: 'email' })).data;
}
