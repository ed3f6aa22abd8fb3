import type { Resolvers } from '../../generated/resolvers';
import { payload } from '../../payload';

export const authResolvers: Resolvers = {
  Mutation: {
    sessionCreate: (_, { input }, context) =>
      payload(context, {}, async () => {
        await context.api.post('/v1/login', { body: input });
        return { viewer: await context.viewer() };
      }),
    sessionDelete: (_, _args, context) =>
      payload(context, {}, () => context.api.post('/v1/logout').then(() => ({}))),
    setupComplete: (_, { input }, context) =>
      payload(context, {}, async () => {
        const { data } = await context.api.post('/v1/setup', {
          body: {
            token: input.token,
            first_name: input.firstName,
            last_name: input.lastName,
            email: input.email,
            password: input.password,
            company_name: input.companyName,
            with_demo: input.withDemo ?? false,
            with_sources: input.withSources ?? false,
          },
        });
        return {
          company: await context.loaders.byUuid('/v1/companies', data.company_uuid),
          demo: data.demo && { ...data.demo, emails: data.demo.logins.map(({ email }) => email) },
        };
      }),
  },
};
