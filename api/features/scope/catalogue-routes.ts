import { sql } from 'kysely';
import { z } from 'zod';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { batchRoute } from '../../platform/http/batch';
import { byUuid, item, name, uuid } from '../../platform/http/fields';
import { containing, listFields, listOf, paginate } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { companyFields, inCompanies, selectCompanies } from '../companies/selection';
import { industriesOf, setIndustries } from './industries';
import { industry, suggestion, technology } from './schemas';
import { MAX_CHOICES, setTechnologies, suggestTechnologies, technologiesOf } from './technologies';

const SORTS = { name: [sql`lower(name)`], category: [sql`category`, sql`lower(name)`] };
const chosenUuids = z.array(uuid).max(MAX_CHOICES);

/** A short list that belongs to a company: for one of them, and for many at once. */
function companyListRoutes<Row>(
  slug: string,
  subject: string,
  row: z.ZodType<Row>,
  load: (scope: Scope, companyUuid: string) => Promise<Row[]>,
): Route[] {
  return [
    route({
      method: 'GET',
      path: `/v1/companies/:uuid/${slug}`,
      summary: `List a company's ${subject}`,
      access: 'assets:viewAny',
      params: byUuid,
      response: item(z.array(row)),
      handle: async (scope, { params }) => ({ data: await load(scope, params.uuid) }),
    }),
    batchRoute({
      name: `company-${slug}`,
      summary: `List the ${subject} of several companies`,
      access: 'assets:viewAny',
      query: {},
      result: z.array(row),
      load,
    }),
  ];
}

export const catalogueRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/industries',
    summary: 'List the industries to choose from',
    access: 'assets:viewAny',
    query: z.strictObject(listFields('name')),
    response: listOf(industry),
    handle({ db }, { query }) {
      let rows = db.selectFrom('industries').selectAll();
      if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
      if (query.search) rows = rows.where('name', 'ilike', containing(query.search));
      return paginate(db, rows, query, { sorts: SORTS });
    },
  }),
  route({
    method: 'GET',
    path: '/v1/technologies',
    summary: "List the technologies to choose from: the catalogue, and a company's own",
    access: 'assets:viewAny',
    query: z.strictObject({ ...listFields('name', 'category'), ...companyFields }),
    response: listOf(technology),
    async handle(scope, { query }) {
      const owned = inCompanies(await selectCompanies(scope, query));
      let rows = scope.db
        .selectFrom('technologies')
        .selectAll()
        .where(sql<boolean>`(company_uuid is null or ${owned})`);
      if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
      if (query.search) rows = rows.where('name', 'ilike', containing(query.search));
      return paginate(scope.db, rows, query, { sorts: SORTS });
    },
  }),
  ...companyListRoutes('industries', 'industries', industry, industriesOf),
  ...companyListRoutes('technologies', 'technologies', technology, technologiesOf),
  ...companyListRoutes(
    'technology-suggestions',
    'discovered but unlisted technologies',
    suggestion,
    suggestTechnologies,
  ),
  route({
    method: 'PUT',
    path: '/v1/companies/:uuid/industries',
    summary: "Replace a company's industries",
    access: 'assets:update',
    params: byUuid,
    body: z.object({ industry_uuids: chosenUuids }),
    response: item(z.array(industry)),
    handle: async (scope, { params, body }) => ({
      data: await setIndustries(scope, params.uuid, body.industry_uuids),
    }),
  }),
  route({
    method: 'PUT',
    path: '/v1/companies/:uuid/technologies',
    summary: "Replace a company's technologies",
    access: 'assets:update',
    params: byUuid,
    body: z.object({
      technology_uuids: chosenUuids,
      names: z
        .array(name)
        .max(MAX_CHOICES)
        .optional()
        .describe('More, by name. One that the catalogue lacks is added for this company alone.'),
    }),
    response: item(z.array(technology)),
    handle: async (scope, { params, body }) => ({
      data: await setTechnologies(scope, params.uuid, body),
    }),
  }),
];
