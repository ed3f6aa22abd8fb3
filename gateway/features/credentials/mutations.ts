import { withoutNulls } from '../../conversions';
import type { paths } from '../../generated/api';
import type { CredentialCreateInput, Resolvers } from '../../generated/resolvers';
import { uuidOf, uuidsOf } from '../../ids';
import { payload } from '../../payload';
import type { BodyOf } from '../../upstream';
import { toRestScope } from './scopes';

function bodyOf(input: CredentialCreateInput): BodyOf<paths['/v1/oauth-clients']['post']> {
  const { name, companyId, organisationId, scopes, expiresAt } = withoutNulls(input);
  return {
    name,
    company_uuid: uuidOf('Company', companyId, 'companyId'),
    organisation_uuid: uuidOf('Organisation', organisationId, 'organisationId'),
    scopes: scopes?.map(toRestScope),
    expires_at: expiresAt,
  };
}

export const credentialMutations: Resolvers['Mutation'] = {
  apiTokenCreate: (_, { input }, context) =>
    payload(context, {}, async () => {
      const { data } = await context.api.post('/v1/customer-api-tokens', { body: bodyOf(input) });
      return { apiToken: data, token: data.token };
    }),
  apiTokenRename: (_, { input: { id, name } }, context) =>
    payload(context, {}, async () => {
      const call = { uuid: uuidOf('ApiToken', id), body: { name } };
      return { apiToken: (await context.api.put('/v1/customer-api-tokens/{uuid}', call)).data };
    }),
  apiTokenRevoke: (_, { input: { ids } }, context) =>
    payload(context, { deletedIds: [] }, async () => {
      await context.api.delete('/v1/customer-api-tokens', {
        body: { uuids: uuidsOf('ApiToken', ids) },
      });
      return { deletedIds: ids };
    }),
  oauthClientCreate: (_, { input }, context) =>
    payload(context, {}, async () => {
      const { data } = await context.api.post('/v1/oauth-clients', { body: bodyOf(input) });
      return { oauthClient: data, clientSecret: data.client_secret };
    }),
  oauthClientRename: (_, { input: { id, name } }, context) =>
    payload(context, {}, async () => {
      const call = { uuid: uuidOf('OAuthClient', id), body: { name } };
      return { oauthClient: (await context.api.put('/v1/oauth-clients/{uuid}', call)).data };
    }),
  oauthClientRevoke: (_, { input: { ids } }, context) =>
    payload(context, { deletedIds: [] }, async () => {
      await context.api.delete('/v1/oauth-clients', {
        body: { uuids: uuidsOf('OAuthClient', ids) },
      });
      return { deletedIds: ids };
    }),
};
