import { sql } from 'kysely';
import { z } from 'zod';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { found } from '../../platform/errors';
import { requireAll } from '../../platform/http/bulk';
import { item, storedTime, storedUuid, uuid } from '../../platform/http/fields';
import { containing, paginate } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { inCompanies, requireCompany, selectCompanies } from '../companies/selection';
import { entryRoutes } from '../scope/entry-routes';
import type { ListEntries } from '../scope/queries';
import { addTerm, removeTerm, termLabel } from './service';
import { CHANNELS } from './tables';

const path = '/v1/external-search-terms';

const searchTerm = z
  .object({
    uuid: storedUuid,
    company_uuid: storedUuid,
    vip_profile_uuid: storedUuid
      .nullable()
      .describe("Null here: a VIP's terms are among their profile's settings."),
    label: z.string(),
    value: z.string().describe('The same as `label`.'),
    channel: z.enum(CHANNELS),
    created_at: storedTime,
  })
  .meta({ id: 'SearchTerm' });
type SearchTerm = z.infer<typeof searchTerm>;

const listTerms: ListEntries<SearchTerm> = async (scope, query) => {
  let rows = scope.db
    .selectFrom('search_terms')
    .selectAll()
    .select('label as value')
    .where(inCompanies(await selectCompanies(scope, query)))
    .where('vip_profile_uuid', 'is', null);
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.search) rows = rows.where('label', 'ilike', containing(query.search));
  return paginate(scope.db, rows, query, {
    sorts: { value: [sql`lower(label)`], created_at: [sql`created_at`] },
  });
};

async function loadTerms(scope: Scope, uuids: string[]): Promise<SearchTerm[]> {
  return requireAll(
    (await listTerms(scope, { uuids, sort_by: 'value' })).data,
    uuids,
    'Search term',
  );
}

async function getTerm(scope: Scope, termUuid: string): Promise<SearchTerm> {
  return found((await loadTerms(scope, [termUuid]))[0], 'Search term');
}

export const searchTermRoutes: Route[] = [
  ...entryRoutes({
    path,
    slug: 'search-terms',
    one: 'a search term',
    many: 'search terms',
    resource: 'assets',
    schema: searchTerm,
    valueName: 'label',
    list: listTerms,
    get: getTerm,
    async remove(scope, uuids) {
      for (const term of await loadTerms(scope, uuids)) await removeTerm(scope, term.uuid);
    },
    columns: {
      Term: (row) => row.label,
      Channel: (row) => row.channel,
      Added: (row) => row.created_at,
    },
  }),
  route({
    method: 'POST',
    path,
    summary: 'Add a term to look for in the news and on the dark web',
    access: 'assets:create',
    status: 201,
    body: z.strictObject({
      company_uuid: uuid.optional(),
      label: termLabel,
      channel: z.enum(CHANNELS).optional().describe('`both` unless given.'),
    }),
    response: item(searchTerm),
    async handle(scope, { body: { company_uuid: given, label, channel = 'both' } }) {
      const company_uuid = await requireCompany(scope, given);
      return {
        data: await getTerm(
          scope,
          await addTerm(scope, { company_uuid, vip_profile_uuid: null, label, channel }),
        ),
      };
    },
  }),
];
