import { sql } from 'kysely';
import { z } from 'zod';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { found } from '../../platform/errors';
import { byUuid, item } from '../../platform/http/fields';
import {
  containing,
  listFields,
  listOf,
  mapPage,
  paginate,
  type Page,
} from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { isKnownCompany } from '../companies/queries';
import { organisation, presentOrganisation, type Organisation } from './schemas';

const listQuery = z.strictObject(listFields('name'));

async function listOrganisations(
  scope: Scope,
  query: z.infer<typeof listQuery>,
): Promise<Page<Organisation>> {
  const known = scope.db
    .selectFrom('companies')
    .select('organisation_uuid')
    .where(isKnownCompany(scope));
  let rows = scope.db.selectFrom('organisations').selectAll().where('uuid', 'in', known);
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.search) rows = rows.where('name', 'ilike', containing(query.search));
  const page = await paginate(scope.db, rows, query, { sorts: { name: [sql`lower(name)`] } });
  return mapPage(page, presentOrganisation);
}

export const organisationRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/organisations',
    summary: "List organisations: for a customer, their company's own",
    access: 'signedIn',
    query: listQuery,
    response: listOf(organisation),
    handle: (scope, { query }) => listOrganisations(scope, query),
  }),
  route({
    method: 'GET',
    path: '/v1/organisations/:uuid',
    summary: 'Read an organisation',
    access: 'signedIn',
    params: byUuid,
    response: item(organisation),
    async handle(scope, { params }) {
      const { data } = await listOrganisations(scope, { uuids: [params.uuid], sort_by: 'name' });
      return { data: found(data[0], 'Organisation') };
    },
  }),
];
