import { lower, upper, withoutNulls } from '../../conversions';
import type { Resolvers } from '../../generated/resolvers';
import { payload, withViewer } from '../../payload';

export const singleSignOnResolvers: Resolvers = {
  Query: {
    signInProviders: (_, _args, { loaders }) => loaders.whole('/v1/auth/providers'),
    signInProviderSettings: (_, _args, { loaders }) => loaders.whole('/v1/sign-in-providers'),
  },
  Mutation: {
    signOnStart: (_, { input }, context) =>
      payload(context, {}, async () => {
        const { data } = await context.api.post('/v1/auth/{provider}', {
          key: lower(input.provider),
        });
        return { redirectUrl: data.redirect_url };
      }),
    linkedAccountAdd: (_, { input }, context) =>
      payload(context, {}, async () => {
        const { data } = await context.api.post('/v1/user/identities/{provider}', {
          key: lower(input.provider),
        });
        return { redirectUrl: data.redirect_url };
      }),
    linkedAccountRemove: (_, { input }, context) =>
      withViewer(context, () =>
        context.api.delete('/v1/user/identities/{provider}', { key: lower(input.provider) }),
      ),
    signInProviderUpdate: (_, { input }, context) =>
      payload(context, {}, async () => {
        const { provider, isEnabled, label, issuer, clientId, clientSecret } = withoutNulls(input);
        const body = {
          enabled: isEnabled,
          label,
          issuer,
          client_id: clientId,
          client_secret: clientSecret,
        };
        const { data } = await context.api.put('/v1/sign-in-providers/{provider}', {
          key: lower(provider),
          body,
        });
        return { settings: data };
      }),
  },
  Viewer: { linkedAccounts: (_, _args, { loaders }) => loaders.whole('/v1/user/identities') },
  SignInProvider: { key: (row) => upper(row.provider), isEnabled: (row) => row.enabled },
  SignInProviderSettings: {
    key: (row) => upper(row.provider),
    isEnabled: (row) => row.enabled,
    clientId: (row) => row.client_id,
    hasSecret: (row) => row.has_secret,
    redirectUri: (row) => row.redirect_uri,
  },
  LinkedAccount: { provider: (row) => upper(row.provider), createdAt: (row) => row.created_at },
};
