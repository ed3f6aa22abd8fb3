import { connection } from '../../connection';
import { lower, upper } from '../../conversions';
import type { Resolvers } from '../../generated/resolvers';
import { idOf, uuidOf, uuidsOf } from '../../ids';
import { bare, payload, withViewer } from '../../payload';

export const termResolvers: Resolvers = {
  Query: {
    policies: (_, args, { api }) =>
      connection(args, { all_versions: args.allVersions ?? undefined }, (query) =>
        api.get('/v1/terms', { query }),
      ),
  },
  Mutation: {
    policyPublish: (_, { input }, context) =>
      payload(context, {}, async () => {
        const body = {
          name: input.name,
          content: input.content,
          category: lower(input.category) ?? 'terms',
          is_default: input.isRequired ?? true,
          replaces_uuid: uuidOf('Policy', input.replacesId, 'replacesId') ?? undefined,
        };
        return { policy: (await context.api.post('/v1/terms', { body })).data };
      }),
    policyWithdraw: (_, { input }, context) =>
      bare(context, () =>
        context.api.delete('/v1/terms/{uuid}', { uuid: uuidOf('Policy', input.id) }),
      ),
    policiesAccept: (_, { input }, context) =>
      withViewer(context, () =>
        context.api.post('/v1/terms/accept', {
          body: { term_uuids: uuidsOf('Policy', input.ids) },
        }),
      ),
    companyTermsExemptionChange: (_, { input }, context) =>
      payload(context, {}, async () => {
        const uuid = uuidOf('Company', input.id);
        await context.api.put('/v1/companies/{uuid}/terms-info', {
          uuid,
          body: { terms_disabled: input.isExempt },
        });
        return { company: await context.loaders.byUuid('/v1/companies', uuid) };
      }),
  },
  Company: {
    isExemptFromTerms: (company) => company.terms_disabled,
    policyAcceptances: async ({ uuid }, _args, { loaders }) =>
      (await loaders.forParent('/v1/batches/company-terms', uuid, {}))?.acceptances ?? null,
  },
  Policy: {
    id: idOf('Policy'),
    category: (term) => upper(term.category.slug),
    isMarkdown: (term) => term.format === 'markdown',
    isRequired: (term) => term.is_default,
    isCurrent: (term) => term.is_current,
    publishedAt: (term) => term.updated_at,
  },
  PolicyAcceptance: {
    policy: (acceptance, _args, { loaders }) => loaders.byUuid('/v1/terms', acceptance.term_uuid),
    userName: (acceptance) => acceptance.user_name,
    acceptedAt: (acceptance) => acceptance.created_at,
  },
};
