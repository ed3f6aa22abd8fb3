import { connection } from '../../connection';
import { sortQuery, upper } from '../../conversions';
import type { Resolvers } from '../../generated/resolvers';
import { globalId, idOf } from '../../ids';
import { orNull } from '../../upstream';
import { companyOf } from '../companies/references';
import { RISK_KINDS } from '../risks/filter';
import { vipMutations } from './mutations';

const SORT_KEYS = {
  NAME: 'name',
  THREAT_SCORE: 'threat_score',
  LATEST_RISK_AT: 'latest_risk_at',
  CREATED_AT: 'created_at',
} as const;

const createdAt = (row: { created_at: string }): string => row.created_at;

export const vipProfileResolvers: Resolvers = {
  Query: {
    vipProfile: (_, { uuid }, { loaders }) => loaders.byUuid('/v1/vip-profiles', uuid),
  },
  Mutation: vipMutations,
  Company: {
    vipProfiles({ uuid }, args, { loaders }) {
      const filter = { search: args.search || undefined, ...sortQuery(args.sort, SORT_KEYS) };
      return connection(args, filter, (query) =>
        loaders.forParent('/v1/batches/company-vip-profiles', uuid, query),
      );
    },
    vipAllowance: ({ uuid }, _args, { loaders }) =>
      loaders.forParent('/v1/batches/company-vip-allowance', uuid, {}),
  },
  Workspace: {
    vipProfiles({ company, organisation }, args, { api }) {
      if (company && !organisation) return null;
      const filter = { ...sortQuery(args.sort, SORT_KEYS), organisation_uuid: organisation?.uuid };
      return connection(args, filter, (query) =>
        orNull(api.get('/v1/vip-profiles', { query }), 403),
      );
    },
  },
  Person: {
    vipProfile: (person, _args, { loaders }) =>
      orNull(loaders.byUuid('/v1/vip-profiles', person.vip_profile_uuid), 403),
  },
  VipProfile: {
    id: idOf('VipProfile'),
    company: companyOf,
    person: (profile, _args, { loaders }) => loaders.byUuid('/v1/people', profile.person_uuid),
    login: ({ user }) => user && { ...user, userId: globalId('User', user.uuid) },
    isOwn: (profile) => profile.is_own,
    scoreTerms: async ({ uuid }, _args, { loaders }) =>
      (await loaders.forParent('/v1/batches/vip-threat-score', uuid, {}))?.terms ?? [],
    async recordCategories({ uuid }, _args, { loaders }) {
      const categories = await loaders.forParent('/v1/batches/vip-record-categories', uuid, {});
      return (categories ?? []).map(({ category, count, active_count: activeCount, severity }) => ({
        kind: RISK_KINDS[category],
        count,
        activeCount,
        severity: severity && upper(severity),
      }));
    },
    async topTags({ uuid }, _args, { loaders }) {
      const tags = await loaders.forParent('/v1/batches/vip-top-tags', uuid, {});
      return (tags ?? []).map((tag) => ({ ...tag, isPrimary: tag.is_primary }));
    },
    geolocationRisks: async ({ uuid }, _args, { loaders }) =>
      (await loaders.forParent('/v1/batches/vip-geolocation-risks', uuid, {})) ?? [],
    async settings({ uuid }, _args, { loaders }) {
      const groups = await loaders.forParent('/v1/batches/vip-settings', uuid, {});
      return (groups ?? []).map(({ type, entries, withheld_count: withheldCount }) => ({
        type: upper(type),
        entries,
        withheldCount,
      }));
    },
    messages: ({ uuid }, args, { loaders }) =>
      connection(args, {}, (query) => loaders.forParent('/v1/batches/vip-comments', uuid, query)),
    createdAt,
  },
  VipGeolocationRisk: {
    ipAddresses: (place) => place.ip_addresses,
    severity: (place) => upper(place.severity),
    async risks({ risk_uuids: uuids }, _args, { loaders }) {
      const risks = await Promise.all(uuids.map((uuid) => loaders.byUuid('/v1/risks', uuid)));
      return risks.filter((risk) => risk !== null);
    },
  },
  VipSetting: { id: idOf('VipSetting'), createdAt },
  VipMessage: {
    id: idOf('VipMessage'),
    body: (message) => message.comment,
    authorName: ({ commentator }) =>
      commentator && `${commentator.first_name} ${commentator.last_name}`,
    isByStaff: (message) => message.commentator?.role === 'staff',
    isByViewer: (message) => message.is_own,
    isNotice: (message) => message.is_notice,
    createdAt,
  },
};
