import { z } from 'zod';
import { byUuid, item } from '../../platform/http/fields';
import { route, transferRoute, type Route } from '../../platform/http/route';
import { removeEntries } from './entries';
import { entryRoutes } from './entry-routes';
import { getRange, listRanges } from './queries';
import { addRange, setAuthorisation } from './ranges';
import { entryFields, scopeRange, shortText } from './schemas';

const path = '/v1/ip-ranges';

export const rangeRoutes: Route[] = [
  ...entryRoutes({
    path,
    slug: 'ip-ranges',
    one: 'an IP range',
    many: 'IP ranges',
    resource: 'ipAddresses',
    schema: scopeRange,
    list: listRanges,
    get: getRange,
    remove: (scope, uuids) => removeEntries(scope, 'ip_ranges', uuids),
    columns: {
      Range: (row) => row.value,
      Label: (row) => row.label,
      Addresses: (row) => row.address_count,
      Authorised: (row) => (row.is_authorised ? 'yes' : 'no'),
      'Authorised At': (row) => row.authorised_at,
      Authorisation: (row) => row.authorisation,
      Added: (row) => row.created_at,
    },
  }),
  transferRoute({
    method: 'POST',
    path,
    summary: 'Put an IP address, or a range of up to 4,096, in scope',
    access: 'ipAddresses:create',
    status: 201,
    body: entryFields.extend({ label: shortText.optional() }),
    response: item(scopeRange),
    handle: async (inScope, { body, settings }) => ({
      data: await inScope((scope) => addRange(scope, body, settings.allowCidrs)),
    }),
  }),
  route({
    method: 'POST',
    path: `${path}/:uuid/authorisation`,
    summary: 'Record that a range may be port-scanned. Staff only',
    access: 'ipAddresses:update',
    params: byUuid,
    body: z.object({
      note: z.string().trim().min(1).max(2000).describe('What it rests on. The company sees it.'),
    }),
    response: item(scopeRange),
    handle: async (scope, { params, body }) => ({
      data: await setAuthorisation(scope, params.uuid, body.note),
    }),
  }),
  route({
    method: 'DELETE',
    path: `${path}/:uuid/authorisation`,
    summary: "Withdraw a range's authorisation. Staff only",
    access: 'ipAddresses:update',
    params: byUuid,
    response: item(scopeRange),
    handle: async (scope, { params }) => ({
      data: await setAuthorisation(scope, params.uuid, null),
    }),
  }),
];
