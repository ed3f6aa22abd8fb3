import { connection } from '../../connection';
import { upper } from '../../conversions';
import type { Resolvers } from '../../generated/resolvers';
import { idOf, uuidOf } from '../../ids';
import { bare, payload } from '../../payload';

export const offboardingResolvers: Resolvers = {
  Workspace: {
    archivedCompanies({ company, organisation }, args, { api }) {
      if (company && !organisation) return null;
      const filter = { organisation_uuid: organisation?.uuid, search: args.search ?? undefined };
      return connection(args, filter, (query) => api.get('/v1/archived-companies', { query }));
    },
  },
  Mutation: {
    companyRenew: (_, { input }, context) =>
      payload(context, {}, async () => {
        const call = {
          uuid: uuidOf('ArchivedCompany', input.id),
          body: { license_expires_at: input.expiresAt },
        };
        return {
          company: (await context.api.post('/v1/archived-companies/{uuid}/renew', call)).data,
        };
      }),
    companyPurge: (_, { input: { id, name } }, context) =>
      bare(context, () =>
        context.api.post('/v1/archived-companies/{uuid}/purge', {
          uuid: uuidOf('ArchivedCompany', id),
          body: { name },
        }),
      ),
  },
  ArchivedCompany: {
    id: idOf('ArchivedCompany'),
    organisationName: (company) => company.organisation_name,
    tier: (company) => upper(company.acl_name),
    expiresAt: (company) => company.license_expires_at,
    hasDataAccess: (company) => company.has_data_access,
    archivedAt: (company) => company.archived_at,
    purgeAt: (company) => company.purge_at,
    isPurging: (company) => company.is_purging,
  },
};
