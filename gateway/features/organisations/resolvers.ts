import { connection } from '../../connection';
import type { Resolvers } from '../../generated/resolvers';
import { idOf } from '../../ids';
import { companyListQuery } from '../companies/list-query';

export const organisationResolvers: Resolvers = {
  Query: {
    organisations: (_, args, { api }) =>
      connection(args, { search: args.search ?? undefined }, (query) =>
        api.get('/v1/organisations', { query }),
      ),
  },
  Organisation: {
    id: idOf('Organisation'),
    masterCompany: (organisation, _args, { loaders }) =>
      loaders.byUuid('/v1/companies', organisation.master_company.uuid),
    salesEmail: (organisation) => organisation.sales_email,
    companies: ({ uuid }, args, { loaders }) =>
      connection(args, companyListQuery(args), (query) =>
        loaders.forParent('/v1/batches/organisation-companies', uuid, query),
      ),
  },
};
