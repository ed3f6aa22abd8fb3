import { connection } from '../../connection';
import { lowerEach, sortQuery, upper } from '../../conversions';
import type { Resolvers } from '../../generated/resolvers';
import { idOf, uuidOf } from '../../ids';
import { payload } from '../../payload';
import { companyOf } from '../companies/references';

const SORT_KEYS = { SCORE: 'score', DOMAIN: 'domain', FIRST_SEEN_AT: 'first_seen_at' } as const;

const seen = {
  firstSeenAt: (row: { first_seen_at: string }): string => row.first_seen_at,
  lastSeenAt: (row: { last_seen_at: string }): string => row.last_seen_at,
};

export const brandResolvers: Resolvers = {
  Company: {
    lookAlikes({ uuid }, args, { loaders }) {
      const { search, states, signs } = args.filter ?? {};
      const filter = {
        search: search || undefined,
        state: lowerEach(states),
        sign: lowerEach(signs),
        ...sortQuery(args.sort, SORT_KEYS),
      };
      return connection(args, filter, (query) =>
        loaders.forParent('/v1/batches/company-look-alikes', uuid, query),
      );
    },
    logoMatches: ({ uuid }, args, { loaders }) =>
      connection(args, { search: args.search || undefined }, (query) =>
        loaders.forParent('/v1/batches/company-logo-matches', uuid, query),
      ),
    brandWatch: ({ uuid }, _args, { loaders }) =>
      loaders.forParent('/v1/batches/company-brand-watch', uuid, {}),
  },
  Mutation: {
    lookAlikeSearchStart: (_, { input }, context) =>
      payload(context, {}, async () => {
        const body = { company_uuid: uuidOf('Company', input.companyId, 'companyId') ?? undefined };
        return { brandWatch: (await context.api.post('/v1/look-alike-searches', { body })).data };
      }),
    lookAlikeClaim: (_, { input }, context) =>
      payload(context, {}, async () => {
        const request = {
          uuid: uuidOf('LookAlike', input.id),
          body: { is_claimed: input.isClaimed },
        };
        return { lookAlike: (await context.api.put('/v1/look-alikes/{uuid}', request)).data };
      }),
  },
  BrandWatch: {
    domains: ({ domains }) =>
      domains.map(({ domain, search }) => ({
        domain,
        latestSearch: search && {
          status: upper(search.status),
          candidateCount: search.candidates,
          resolvedCount: search.resolved,
          unknownCount: search.unknown,
          registeredCount: search.registered,
          examinedCount: search.examined,
          note: search.note,
          finishedAt: search.finished_at,
        },
      })),
  },
  LookAlike: {
    ...seen,
    id: idOf('LookAlike'),
    company: companyOf,
    unicodeDomain: (lookAlike) => lookAlike.unicode_domain,
    kind: (lookAlike) => upper(lookAlike.kind),
    state: (lookAlike) => upper(lookAlike.state),
    isClaimed: (lookAlike) => lookAlike.is_claimed,
    signs: ({ signs }) => signs.map((sign) => ({ ...sign, kind: upper(sign.sign) })),
    mailServers: (lookAlike) => lookAlike.mail_servers,
    nameServers: (lookAlike) => lookAlike.name_servers,
    registeredAt: (lookAlike) => lookAlike.registered_at,
    site: ({ site }) =>
      site && {
        ...site,
        finalUrl: site.final_url,
        isLive: site.is_live,
        leadsHome: site.leads_home,
        hasPasswordForm: site.has_password_form,
      },
    async risks({ risk_uuids: uuids }, _args, { loaders }) {
      const risks = await Promise.all(uuids.map((uuid) => loaders.byUuid('/v1/risks', uuid)));
      return risks.filter((risk) => risk !== null);
    },
  },
  LogoMatch: {
    ...seen,
    id: idOf('LogoMatch'),
    lookAlike: (match, _args, { loaders }) =>
      loaders.byUuid('/v1/look-alikes', match.look_alike_uuid),
    brandImage: (match, _args, { loaders }) =>
      loaders.byUuid('/v1/profiles/imageries', match.brand_image_uuid),
    imageUrl: (match) => match.image_url,
  },
};
