import { connection } from '../../connection';
import { lower, upper } from '../../conversions';
import type { Resolvers } from '../../generated/resolvers';
import { idOf, uuidOf } from '../../ids';
import { payload } from '../../payload';
import { entryQuery } from '../scope/resolvers';

export const searchTermResolvers: Resolvers = {
  Company: {
    searchTerms: ({ uuid }, args, { loaders }) =>
      connection(args, entryQuery(args), (query) =>
        loaders.forParent('/v1/batches/company-search-terms', uuid, query),
      ),
  },
  Mutation: {
    searchTermAdd: (_, { input: { companyId, label, channel } }, context) =>
      payload(context, {}, async () => {
        const body = {
          label,
          channel: lower(channel),
          company_uuid: uuidOf('Company', companyId, 'companyId') ?? undefined,
        };
        return { searchTerm: (await context.api.post('/v1/external-search-terms', { body })).data };
      }),
  },
  SearchTerm: {
    id: idOf('SearchTerm'),
    channel: (term) => upper(term.channel),
    createdAt: (term) => term.created_at,
  },
};
