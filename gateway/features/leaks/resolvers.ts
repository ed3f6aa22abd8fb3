import { upper } from '../../conversions';
import type { Resolvers } from '../../generated/resolvers';
import { orNull } from '../../upstream';
import { leakMutations } from './mutations';

export const leakResolvers: Resolvers = {
  Query: {
    async leakProviders(_, { companyUuid }, { api }) {
      const query = { company_uuid: companyUuid ?? undefined };
      const reply = await orNull(api.get('/v1/leak-providers', { query }), 403, 404, 422);
      return (
        reply?.data.providers.map((provider) => ({
          ...provider,
          check: upper(provider.check),
          state: upper(provider.state),
          searchedAt: provider.searched_at,
        })) ?? null
      );
    },
  },
  Mutation: leakMutations,
  Risk: {
    leakedCredential: (risk, _args, { loaders }) =>
      risk.riskable_type === 'Leaked Credential' && !risk.is_withheld && !risk.is_locked
        ? loaders.byUuid('/v1/leaked-credentials', risk.uuid)
        : null,
    darkWebResult: (risk, _args, { loaders }) =>
      risk.riskable_type === 'Dark Web Search Result' && !risk.is_withheld && !risk.is_locked
        ? loaders.byUuid('/v1/dark-web-search-result', risk.uuid)
        : null,
  },
  CleartextAccess: { hasSecrets: (access) => access.has_secrets },
  LeakedCredential: {
    email: (credential) => credential.email ?? '',
    domain: (credential, _args, { loaders }) =>
      orNull(loaders.byUuid('/v1/profiles/domains', credential.profile_domain?.uuid), 403),
    breach: ({ breach }) => ({
      title: '',
      description: '',
      ...breach,
      dataClasses: breach?.data_classes ?? [],
    }),
    breachedAt: (credential) => credential.latest_breach_date,
    sources: (credential) => credential.source_list,
    phoneNumbers: (credential) => credential.phone_numbers,
    ipAddresses: (credential) => credential.ip_addresses,
    isAzure: (credential) => credential.azure,
  },
  DarkWebResult: {
    matched: (result) => result.search_term?.label ?? '',
    searchTerm: (result, _args, { loaders }) =>
      orNull(loaders.byUuid('/v1/external-search-terms', result.search_term?.value), 403),
    groupedCount: (result) => result.grouped_count,
    source: (result) => result.source ?? '',
    datedAt: (result) => result.dated_at,
    safety: (result) => upper(result.safety),
    aiAnalysis: (result) =>
      result.ai_analysis_is_safe === null
        ? null
        : {
            isSafe: result.ai_analysis_is_safe,
            category: result.ai_analysis_category ?? '',
            summary: result.ai_analysis_summary ?? '',
            model: result.ai_analysis_model ?? '',
          },
    analystVerdict: (result) => result.analyst_verdict,
    filing: ({ other }) => other && { ...other, accessLevel: other.access_level },
    stealerLog: ({ stealer_log: log }) =>
      log && {
        ...log,
        fileName: log.filename,
        entryCount: log.entry_count,
        fileTree: log.file_tree,
      },
    logins: (result) => result.stealer_log_results.map(({ data }) => data),
    checklist: ({ checklist }) =>
      checklist.map((step) => ({ ...step, kind: upper(step.kind), isDone: step.is_done })),
  },
  AnalystVerdict: {
    isSafe: (verdict) => verdict.is_safe,
    analyst: (verdict, _args, { loaders }) =>
      orNull(loaders.byUuid('/v1/users', verdict.user_uuid), 403),
    createdAt: (verdict) => verdict.at,
  },
};
