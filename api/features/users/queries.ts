import { sql, type RawBuilder } from 'kysely';
import { can, requireUser } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { found, forbidden } from '../../platform/errors';
import { containing, mapPage, paginate, type Page } from '../../platform/http/list';
import { inCompanies, requireCompany, selectCompanies } from '../companies/selection';
import { unreadNoteCount } from '../release-notes/queries';
import { openRequestCount } from '../support/queries';
import type { StoredUser } from './records';
import type { CurrentUser, User, UserListQuery } from './schemas';

export const fullName = sql<string>`users.first_name || ' ' || users.last_name`;

const SORTS = {
  last_name: [sql`lower(last_name)`, sql`lower(first_name)`],
  name: [sql`lower(${fullName})`],
  created_at: [sql`created_at`],
  last_login_at: [sql`coalesce(last_login_at, '-infinity')`],
};

function avatarOf({ uuid, avatar_updated_at: at }: StoredUser): User['media'] {
  // The fragment makes a page show a new picture, and is never sent.
  return at ? { url: `/v1/users/${uuid}/avatar#${Date.parse(at)}` } : null;
}

/** Users whom the caller knows in full, and who can themselves triage the company's risks. */
export function isAssignableIn({ actor }: Scope, companyUuid: string): RawBuilder<boolean> {
  return sql`(${actor.isStaff} or ${isAnyOf('users.company_uuid', actor.companyUuids)}) and exists (
    select from roles where roles.name = any(users.roles)
      and jsonb_path_exists(roles.permissions,
        '$[*] ? ((@.resource == "risks" || @.resource == "*")
          && (@.action == "updateStatus" || @.action == "*"))')
      and case roles.reach
        when 'all' then not users.is_customer
        when 'company' then users.company_uuid = ${companyUuid}
        when 'organisation' then users.company_uuid = ${companyUuid} or users.company_uuid in (
          select master_company_uuid from organisations
          join data_access_grants as grants on grants.organisation_uuid = organisations.uuid
          where grants.company_uuid = ${companyUuid})
        else false
      end)`;
}

async function audienceOf(scope: Scope, query: UserListQuery): Promise<RawBuilder<boolean>> {
  if (query.assignable_in)
    return isAssignableIn(scope, await requireCompany(scope, query.assignable_in));
  const companies = await selectCompanies(scope, query);
  const members = sql<boolean>`coalesce(${inCompanies(companies)}, ${companies === null})`;
  if (!query.uuids) return members;
  // Loading by uuid also names the outsiders who have worked on those companies.
  return sql`(${members} or exists (select from collaborators
    where user_uuid = users.uuid and ${inCompanies(companies, 'collaborators.company_uuid')}))`;
}

export async function listUsers(
  scope: Scope,
  query: UserListQuery & { staffOnly?: boolean },
): Promise<Page<User>> {
  const { db, actor } = scope;
  const seesAccounts = can(actor, 'users:update');
  if (query.sort_by === 'last_login_at' && (!seesAccounts || query.uuids))
    throw forbidden('Only those who manage users can sort their list by the last login.');
  const isColleague = sql<boolean>`coalesce(${actor.isStaff}
    or ${isAnyOf('company_uuid', actor.companyUuids)}, false)`;
  let rows = db
    .selectFrom('users')
    .selectAll()
    .select([fullName.as('name'), isColleague.as('is_colleague')])
    .where(await audienceOf(scope, query));
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.staffOnly) rows = rows.where('is_customer', '=', false);
  if (query.customer !== undefined) rows = rows.where('is_customer', '=', query.customer);
  if (query.role) rows = rows.where(sql<boolean>`${isColleague} and ${query.role} = any(roles)`);
  if (query.search) {
    const text = sql`${fullName} || ' ' || case when ${isColleague} then email else '' end`;
    rows = rows.where(text, 'ilike', containing(query.search));
  }
  return mapPage(await paginate(db, rows, query, { sorts: SORTS }), (row) => ({
    ...row,
    customer: row.is_customer,
    media: avatarOf(row),
    roles: row.roles.map((name) => ({ name })),
    account: seesAccounts ? { ...row, vip_profile: row.person_uuid !== null } : null,
    ...(!row.is_colleague && { email: null, company_uuid: null, roles: [], account: null }),
  }));
}

export async function getUser(scope: Scope, uuid: string): Promise<User> {
  return found((await listUsers(scope, { uuids: [uuid], sort_by: 'name' })).data[0], 'User');
}

export async function getCurrentUser({ db, actor }: Scope): Promise<CurrentUser> {
  const row = await db
    .selectFrom('users')
    .selectAll()
    .select(fullName.as('name'))
    .select(
      sql<boolean | null>`(select mfa_required from companies where uuid = users.company_uuid)`.as(
        'by_company',
      ),
    )
    .select(unreadNoteCount(actor).as('unread_release_notes'))
    .select(openRequestCount(actor).as('open_support_requests'))
    .where('uuid', '=', requireUser(actor))
    .executeTakeFirstOrThrow();
  return {
    ...row,
    customer: row.is_customer,
    media: avatarOf(row),
    mfa_required: row.mfa_required || row.by_company === true,
    is_oauth: actor.session?.isSingleSignOn ?? false,
    is_impersonating: actor.impersonator !== undefined,
    is_admin: actor.isStaff,
    company_uuid: actor.ownCompanyUuid,
    company: actor.ownCompanyUuid ? { uuid: actor.ownCompanyUuid } : null,
    person: actor.personUuid ? { uuid: actor.personUuid } : null,
    credential_uuid: actor.credential?.uuid ?? null,
    vip_profile: actor.isConfined && row.person_uuid !== null,
    roles: row.roles.map((name) => ({ name })),
    permissions: [...actor.grants],
  };
}
