import { connection } from '../../connection';
import { sortQuery, upper, withoutNulls } from '../../conversions';
import type { CompanyScopeDomainsArgs, Resolvers } from '../../generated/resolvers';
import { idOf } from '../../ids';
import type { BatchQuery } from '../../loaders';
import { orNull } from '../../upstream';
import { companyOf } from '../companies/references';
import { scopeMutations } from './mutations';

const SORT_KEYS = { VALUE: 'value', CREATED_AT: 'created_at' } as const;

export function entryQuery({
  search,
  sort,
}: Partial<CompanyScopeDomainsArgs>): BatchQuery<'/v1/batches/company-scope-domains'> {
  return { search: search ?? undefined, ...sortQuery(sort, SORT_KEYS) };
}

export const scopeResolvers: Resolvers = {
  Query: {
    industries: (_, args, { api }) =>
      connection(args, { search: args.search ?? undefined }, (query) =>
        api.get('/v1/industries', { query }),
      ),
    technologies(_, args, { api }) {
      const { companyUuid, search } = withoutNulls(args);
      return connection(args, { company_uuid: companyUuid, search }, (query) =>
        api.get('/v1/technologies', { query }),
      );
    },
  },
  Mutation: scopeMutations,
  Company: {
    // Every screen's header asks for it, whoever is looking, so a refusal is not an error.
    scopeProfile: ({ uuid }, _args, { loaders }) =>
      orNull(loaders.forParent('/v1/batches/company-profiles', uuid, {}), 403),
    scopeDomains: ({ uuid }, args, { loaders }) =>
      connection(args, entryQuery(args), (query) =>
        loaders.forParent('/v1/batches/company-scope-domains', uuid, query),
      ),
    scopeRanges: ({ uuid }, args, { loaders }) =>
      connection(args, entryQuery(args), (query) =>
        loaders.forParent('/v1/batches/company-ip-ranges', uuid, query),
      ),
    outOfScopeRules: ({ uuid }, args, { loaders }) =>
      connection(args, entryQuery(args), (query) =>
        loaders.forParent('/v1/batches/company-out-of-scope-rules', uuid, query),
      ),
    industries: ({ uuid }, _args, { loaders }) =>
      loaders.forParent('/v1/batches/company-industries', uuid, {}),
    technologies: ({ uuid }, _args, { loaders }) =>
      loaders.forParent('/v1/batches/company-technologies', uuid, {}),
    async suggestedTechnologies({ uuid }, _args, { loaders }) {
      const seen = await loaders.forParent('/v1/batches/company-technology-suggestions', uuid, {});
      return seen?.map(({ name, asset_count: assetCount }) => ({ name, assetCount })) ?? null;
    },
  },
  ScopeProfile: {
    steps: ({ steps }) =>
      steps.map((state) => ({
        kind: upper(state.step),
        count: state.count,
        isSkipped: state.is_skipped,
        isDone: state.is_done,
      })),
    primaryDomain: (profile) => profile.primary_domain,
    domainLimit: (profile) => profile.domain_limit,
    unverifiedDomainCount: (profile) => profile.unverified_domains,
    unauthorisedRangeCount: (profile) => profile.unauthorised_ranges,
    scanObstacle: (profile) => profile.scan_obstacle,
  },
  ScopeDomain: {
    id: idOf('ScopeDomain'),
    company: companyOf,
    isPrimary: (domain) => domain.is_primary,
    isVerified: (domain) => domain.is_verified,
    verifiedAt: (domain) => domain.verified_at,
    verifiedBy: (domain) => domain.verified_by && upper(domain.verified_by),
    verifiedThrough: (domain) => domain.verified_through,
    dnsRecord: (domain) => domain.dns_record,
    verificationEmails: (domain) => domain.verification_emails,
    createdAt: (domain) => domain.created_at,
  },
  ScopeRange: {
    id: idOf('ScopeRange'),
    company: companyOf,
    label: (range) => range.label || null,
    addressCount: (range) => range.address_count,
    isAuthorised: (range) => range.is_authorised,
    authorisedAt: (range) => range.authorised_at,
    authorisedThrough: (range) => range.authorised_through,
    createdAt: (range) => range.created_at,
  },
  OutOfScopeRule: {
    id: idOf('OutOfScopeRule'),
    company: companyOf,
    kind: (rule) => upper(rule.kind),
    reason: (rule) => rule.reason || null,
    createdAt: (rule) => rule.created_at,
  },
  Industry: { id: idOf('Industry') },
  Technology: {
    id: idOf('Technology'),
    isPrivate: (technology) => technology.company_uuid !== null,
  },
};
