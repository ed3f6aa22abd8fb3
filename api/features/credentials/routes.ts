import { z } from 'zod';
import { batchRoute } from '../../platform/http/batch';
import { csvExportRoute } from '../../platform/http/csv';
import { byUuid, changedCount, item, name, noContent, uuidList } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { requireCompany } from '../companies/selection';
import { licenceOf } from '../licences/limits';
import { limitOf } from '../licences/tiers';
import { oauthTokenRoute } from './oauth';
import { getCredential, listCredentials, listRequests, NOUNS } from './queries';
import {
  credential,
  credentialListQuery,
  loggedRequest,
  newCredential,
  requestListQuery,
} from './schemas';
import { countCredentials, createCredential, renameCredential, revokeCredentials } from './service';
import type { CredentialKind } from './tables';

const shownOnce = z.string().describe('Shown only in this reply.');

function sharedRoutes(
  kind: CredentialKind,
  path: string,
  resource: 'personalAccessTokens' | 'oauthClients',
): Route[] {
  const noun = NOUNS[kind];
  return [
    route({
      method: 'GET',
      path,
      summary: `List ${noun}s`,
      access: `${resource}:viewAny`,
      query: credentialListQuery,
      response: listOf(credential),
      handle: (scope, { query }) => listCredentials(scope, kind, query),
    }),
    route({
      method: 'GET',
      path: `${path}/:uuid`,
      summary: `Read an ${noun}, without its secret`,
      access: `${resource}:view`,
      params: byUuid,
      response: item(credential),
      handle: async (scope, { params }) => ({
        data: await getCredential(scope, kind, params.uuid),
      }),
    }),
    route({
      method: 'PUT',
      inPerson: true,
      path: `${path}/:uuid`,
      summary: `Rename an ${noun}`,
      access: `${resource}:update`,
      params: byUuid,
      body: z.strictObject({ name }),
      response: item(credential),
      handle: async (scope, { params, body }) => ({
        data: await renameCredential(scope, kind, params.uuid, body.name),
      }),
    }),
    // Whoever may make one must be able to take it back.
    route({
      method: 'DELETE',
      inPerson: true,
      path: `${path}/:uuid`,
      summary: `Revoke an ${noun}`,
      access: `${resource}:create`,
      params: byUuid,
      status: 204,
      response: noContent,
      handle: (scope, { params }) =>
        revokeCredentials(scope, kind, [params.uuid]).then(() => undefined),
    }),
    route({
      method: 'DELETE',
      inPerson: true,
      path,
      summary: `Revoke several ${noun}s: all or none`,
      access: `${resource}:create`,
      body: z.strictObject({ uuids: uuidList }),
      response: changedCount,
      handle: async (scope, { body }) => ({
        data: { count: await revokeCredentials(scope, kind, body.uuids) },
      }),
    }),
  ];
}

export const credentialRoutes: Route[] = [
  ...sharedRoutes('token', '/v1/customer-api-tokens', 'personalAccessTokens'),
  ...sharedRoutes('oauth_client', '/v1/oauth-clients', 'oauthClients'),
  route({
    method: 'POST',
    path: '/v1/customer-api-tokens',
    inPerson: true,
    summary: 'Create an API token',
    access: 'personalAccessTokens:create',
    body: newCredential,
    status: 201,
    response: item(credential.extend({ token: shownOnce })),
    async handle(scope, { body }) {
      const created = await createCredential(scope, 'token', body);
      return { data: { ...created.credential, token: created.secret } };
    },
  }),
  route({
    method: 'POST',
    path: '/v1/oauth-clients',
    inPerson: true,
    summary: 'Create an OAuth client',
    access: 'oauthClients:create',
    body: newCredential,
    status: 201,
    response: item(credential.extend({ client_secret: shownOnce })),
    async handle(scope, { body }) {
      const created = await createCredential(scope, 'oauth_client', body);
      return { data: { ...created.credential, client_secret: created.secret } };
    },
  }),
  oauthTokenRoute,
  batchRoute({
    name: 'company-credential-allowances',
    summary: "Count several companies' API tokens and OAuth clients against their licences",
    access: 'personalAccessTokens:viewAny',
    query: {},
    result: z.object({ used: z.number(), limit: z.number().nullable() }),
    async load(scope, parent) {
      await requireCompany(scope, parent);
      const limit = limitOf(await licenceOf(scope, parent), 'customer_api_token_limit');
      return { used: await countCredentials(scope, parent), limit };
    },
  }),
  route({
    method: 'GET',
    path: '/v1/api-request-logs',
    summary: 'List the requests of API tokens and OAuth clients, of the last 30 days by default',
    access: 'audit:viewAny',
    query: requestListQuery,
    response: listOf(loggedRequest),
    handle: (scope, { query }) => listRequests(scope, query),
  }),
  csvExportRoute({
    path: '/v1/api-request-logs/csv',
    summary: 'Export the requests of API tokens and OAuth clients',
    access: 'audit:viewAny',
    query: requestListQuery,
    fileName: 'api_requests',
    columns: {
      Time: (row) => row.created_at,
      Credential: (row) => row.credential_name,
      Method: (row) => row.method,
      Path: (row) => row.path,
      'GraphQL Operation': (row) => row.graphql_operation,
      Status: (row) => row.status,
      Error: (row) => row.error_code,
      Milliseconds: (row) => row.duration_ms,
      Address: (row) => row.ip_address,
      'Request ID': (row) => row.request_id,
    },
    list: listRequests,
  }),
];
