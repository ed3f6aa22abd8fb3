import { sql } from 'kysely';
import { requirePermission } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { found } from '../../platform/errors';
import { containing, mapPage, paginate, type Page } from '../../platform/http/list';
import { inCompanies, selectCompanies } from '../companies/selection';
import { PERSON_SORTS } from '../people/queries';
import { fullName } from '../users/queries';
import type { ProfileListQuery, VipProfile } from './schemas';

const SORTS = { ...PERSON_SORTS, created_at: [sql`vip.created_at`] };

export async function listProfiles(
  scope: Scope,
  query: ProfileListQuery,
): Promise<Page<VipProfile>> {
  const { db, actor } = scope;
  let rows = db
    .selectFrom('vip_profiles as vip')
    .innerJoin('people', 'people.uuid', 'vip.person_uuid')
    .selectAll('vip')
    .select(['people.name', 'people.score as threat_score'])
    .select(
      sql<VipProfile['user']>`(select json_build_object('uuid', users.uuid, 'name', ${fullName},
        'email', email) from users where users.person_uuid = people.uuid)`.as('user'),
    )
    .where(inCompanies(await selectCompanies(scope, query), 'vip.company_uuid'));
  if (actor.isConfined) rows = rows.where(sql<boolean>`people.uuid = ${actor.personUuid}`);
  // A VIP keeps their own whatever the licence, as it holds what is private to them.
  rows = rows.where(sql<boolean>`(people.uuid = ${actor.personUuid}
    or vip.company_uuid <> all((select app_companies_without('vip_profile_limit'))::uuid[]))`);
  if (query.uuids) rows = rows.where(isAnyOf('vip.uuid', query.uuids));
  if (query.search) rows = rows.where('people.name', 'ilike', containing(query.search));
  const page = await paginate(db, rows, query, { sorts: SORTS, tieBreak: [sql`vip.uuid`] });
  return mapPage(page, (row) => ({ ...row, is_own: row.person_uuid === actor.personUuid }));
}

export async function getProfile(scope: Scope, uuid: string): Promise<VipProfile> {
  const { data } = await listProfiles(scope, { uuids: [uuid], sort_by: 'name' });
  return found(data[0], 'VIP profile');
}

/** A VIP's role only reads, but their own profile is theirs to change. */
export async function getWritableProfile(scope: Scope, uuid: string): Promise<VipProfile> {
  const profile = await getProfile(scope, uuid);
  if (!profile.is_own) requirePermission(scope.actor, 'vipProfiles:update');
  return profile;
}
