import { item } from '../../platform/http/fields';
import { route, type Route } from '../../platform/http/route';
import { removeEntries } from './entries';
import { entryRoutes } from './entry-routes';
import { addFilter } from './filters';
import { getFilter, listFilters } from './queries';
import { assetFilter, entryFields, shortText } from './schemas';

const path = '/v1/out-of-scope-assets';

export const filterRoutes: Route[] = [
  ...entryRoutes({
    path,
    slug: 'out-of-scope-rules',
    one: 'an out-of-scope rule',
    many: 'out-of-scope rules',
    resource: 'assets',
    schema: assetFilter,
    list: listFilters,
    get: getFilter,
    remove: (scope, uuids) => removeEntries(scope, 'asset_filters', uuids),
    columns: {
      Rule: (row) => row.value,
      Kind: (row) => row.kind,
      Reason: (row) => row.reason,
      Added: (row) => row.created_at,
    },
  }),
  route({
    method: 'POST',
    path,
    summary: 'Put a host, a wildcard or a range out of scope',
    access: 'assets:create',
    status: 201,
    body: entryFields.extend({ reason: shortText.optional() }),
    response: item(assetFilter),
    handle: async (scope, { body }) => ({ data: await addFilter(scope, body) }),
  }),
];
