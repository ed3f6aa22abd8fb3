import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { forbidden, found } from '../../platform/errors';
import { containing, mapPage, paginate, type ListQuery, type Page } from '../../platform/http/list';
import { isKnownCompany } from '../companies/queries';
import { presentOrganisation, type Organisation } from './schemas';
import type { StoredOrganisation } from './tables';

function listStored(scope: Scope, query: ListQuery<'name'>): Promise<Page<StoredOrganisation>> {
  const known = scope.db
    .selectFrom('companies')
    .select('organisation_uuid')
    .where(sql<boolean>`organisation_uuid = organisations.uuid`)
    .where(isKnownCompany(scope))
    .limit(1);
  let rows = scope.db.selectFrom('organisations').selectAll().where('uuid', '=', known);
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.search) rows = rows.where('name', 'ilike', containing(query.search));
  return paginate(scope.db, rows, query, { sorts: { name: [sql`lower(name)`] } });
}

export async function listOrganisations(
  scope: Scope,
  query: ListQuery<'name'>,
): Promise<Page<Organisation>> {
  return mapPage(await listStored(scope, query), presentOrganisation);
}

async function getStored(scope: Scope, uuid: string): Promise<StoredOrganisation> {
  const { data } = await listStored(scope, { uuids: [uuid], sort_by: 'name' });
  return found(data[0], 'Organisation');
}

export async function getOrganisation(scope: Scope, uuid: string): Promise<Organisation> {
  return presentOrganisation(await getStored(scope, uuid));
}

/** For what only those who run it may see or change. Its members know just its name and brand. */
export async function getLedOrganisation(scope: Scope, uuid: string): Promise<StoredOrganisation> {
  const { actor } = scope;
  const organisation = await getStored(scope, uuid);
  if (actor.isStaff || actor.organisationUuid === uuid) return organisation;
  throw forbidden("Only the organisation's own users can do this.");
}
