import { z } from 'zod';
import { item, uuid } from '../../platform/http/fields';
import { route, type Route } from '../../platform/http/route';
import { requireCompany } from '../companies/selection';
import { entryRoutes } from '../scope/entry-routes';
import { getTerm, listTerms, loadTerms } from './queries';
import { searchTerm, termLabel } from './schemas';
import { addTerm, removeTerm } from './service';
import { CHANNELS } from './tables';

const path = '/v1/external-search-terms';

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
