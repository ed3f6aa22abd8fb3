import { connection } from '../../connection';
import { sortQuery, withoutNulls } from '../../conversions';
import type { paths } from '../../generated/api';
import type { ApiTokenResolvers, QueryApiTokensArgs, Resolvers } from '../../generated/resolvers';
import { idOf } from '../../ids';
import { orNull, type QueryOf } from '../../upstream';
import { reachOf } from '../companies/reach';
import { companyOf } from '../companies/references';
import { credentialMutations } from './mutations';
import { fromRestScope } from './scopes';

const SORT_KEYS = {
  NAME: 'name',
  CREATED_AT: 'created_at',
  EXPIRES_AT: 'expires_at',
  LAST_USED_AT: 'last_used_at',
} as const;
const REQUEST_SORT_KEYS = {
  CREATED_AT: 'created_at',
  DURATION: 'duration_ms',
  STATUS: 'status',
} as const;

function listQuery({
  filter,
  sort,
}: Partial<QueryApiTokensArgs>): NonNullable<QueryOf<paths['/v1/oauth-clients']['get']>> {
  return { ...reachOf(filter), search: filter?.search ?? undefined, ...sortQuery(sort, SORT_KEYS) };
}

const credentialFields = {
  company: companyOf,
  organisation: (row, _args, { loaders }) =>
    loaders.byUuid('/v1/organisations', row.organisation_uuid),
  creatorName: (row) => row.creator_name,
  scopes: (row) => row.scopes.map(fromRestScope),
  isExpired: (row) => row.is_expired,
  expiresAt: (row) => row.expires_at,
  lastUsedAt: (row) => row.last_used_at,
  createdAt: (row) => row.created_at,
} satisfies ApiTokenResolvers;

export const credentialResolvers: Resolvers = {
  Query: {
    apiTokens: (_, args, { api }) =>
      connection(args, listQuery(args), (query) => api.get('/v1/customer-api-tokens', { query })),
    oauthClients: (_, args, { api }) =>
      connection(args, listQuery(args), (query) => api.get('/v1/oauth-clients', { query })),
    apiRequests(_, args, { api }) {
      const { credentialUuid, hasFailed, from, to, search } = withoutNulls(args.filter ?? {});
      const filter = {
        ...reachOf(args.filter),
        credential_uuid: credentialUuid,
        failed: hasFailed,
        date_from: from,
        date_to: to,
        search,
        ...sortQuery(args.sort, REQUEST_SORT_KEYS),
      };
      return connection(args, filter, (query) => api.get('/v1/api-request-logs', { query }));
    },
  },
  Mutation: credentialMutations,
  Company: {
    credentialAllowance: ({ uuid }, _args, { loaders }) =>
      orNull(loaders.forParent('/v1/batches/company-credential-allowances', uuid, {}), 403),
  },
  ApiToken: { ...credentialFields, id: idOf('ApiToken') },
  OAuthClient: { ...credentialFields, id: idOf('OAuthClient'), clientId: (row) => row.uuid },
  ApiRequest: {
    id: idOf('ApiRequest'),
    company: companyOf,
    credentialUuid: (row) => row.credential_uuid,
    credentialName: (row) => row.credential_name,
    graphqlOperation: (row) => row.graphql_operation,
    errorCode: (row) => row.error_code,
    durationMs: (row) => row.duration_ms,
    ipAddress: (row) => row.ip_address,
    requestId: (row) => row.request_id,
    createdAt: (row) => row.created_at,
  },
};
