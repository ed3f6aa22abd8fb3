import { sql } from 'kysely';
import { pastTenants, type Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { ApiError, found } from '../../platform/errors';
import { containing, paginate, type Page } from '../../platform/http/list';
import type { ArchivedCompany, ArchiveQuery } from './schemas';

const SORTS = { archived_at: [sql`archived_at`], name: [sql`lower(name)`] };

/** For staff, all of them. For an organisation, its own. */
export function listArchived(caller: Scope, query: ArchiveQuery): Promise<Page<ArchivedCompany>> {
  const { isStaff, organisationUuid } = caller.actor;
  // An archived company's grant is beyond everybody's reach.
  return pastTenants(caller, ({ db }) => {
    let rows = db
      .selectFrom('companies')
      .select([
        'uuid',
        'name',
        'organisation_uuid',
        'licence_tier as acl_name',
        'licence_expires_at as license_expires_at',
        'is_purging',
        sql<string>`archived_at`.as('archived_at'),
        sql<string>`purge_at`.as('purge_at'),
        sql<string | null>`(select name from organisations where uuid = organisation_uuid)`.as(
          'organisation_name',
        ),
        sql<boolean>`${isStaff} or exists (select from data_access_grants as grants
          where company_uuid = companies.uuid and grants.organisation_uuid = ${organisationUuid})`.as(
          'has_data_access',
        ),
      ])
      .where('archived_at', 'is not', null);
    if (!isStaff) rows = rows.where('organisation_uuid', '=', organisationUuid);
    if (query.organisation_uuid)
      rows = rows.where('organisation_uuid', '=', query.organisation_uuid);
    if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
    if (query.search) rows = rows.where('name', 'ilike', containing(query.search));
    return paginate(db, rows, query, { sorts: SORTS });
  });
}

export async function findArchived(
  scope: Scope,
  uuid: string,
): Promise<ArchivedCompany | undefined> {
  return (await listArchived(scope, { uuids: [uuid], sort_by: 'name' })).data[0];
}

export async function getArchived(scope: Scope, uuid: string): Promise<ArchivedCompany> {
  return found(await findArchived(scope, uuid), 'Company');
}

export function requireIntact(company: ArchivedCompany): void {
  if (company.is_purging) throw new ApiError(409, 'CONFLICT', 'This company is being purged.');
}

export function requireDataAccess(company: ArchivedCompany): void {
  if (!company.has_data_access)
    throw new ApiError(403, 'DATA_RESTRICTED', 'This company has not granted access to its data.');
}
