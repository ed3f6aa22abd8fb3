import { connection } from '../../connection';
import { lowerEach, unlessEmpty, upper, withoutNulls } from '../../conversions';
import type { Resolvers } from '../../generated/resolvers';
import { idOf } from '../../ids';
import { sortBy } from './sorting';

const GROUPS = '/v1/global-intel/threat-actors';
const MALWARE = '/v1/global-intel/malware';
const TECHNIQUES = '/v1/global-intel/techniques';

export const adversaryResolvers: Resolvers = {
  Query: {
    threatGroup: (_, { uuid }, { loaders }) => loaders.byUuid(GROUPS, uuid),
    threatGroups(_, args, { api }) {
      const given = withoutNulls(args.filter ?? {});
      const filter = {
        search: given.search,
        countries: unlessEmpty(given.countries),
        feeds: lowerEach(given.feeds),
        malware_uuid: given.malwareUuid,
        technique_uuid: given.techniqueUuid,
        ...sortBy(args.sort),
      };
      return connection(args, filter, (query) => api.get(GROUPS, { query }));
    },
    malware: (_, { uuid }, { loaders }) => loaders.byUuid(MALWARE, uuid),
    malwareFamilies(_, args, { api }) {
      const given = withoutNulls(args.filter ?? {});
      const filter = {
        search: given.search,
        kinds: lowerEach(given.kinds),
        platforms: unlessEmpty(given.platforms),
        threat_actor_uuid: given.groupUuid,
        technique_uuid: given.techniqueUuid,
        ...sortBy(args.sort),
      };
      return connection(args, filter, (query) => api.get(MALWARE, { query }));
    },
    technique: (_, { uuid }, { loaders }) => loaders.byUuid(TECHNIQUES, uuid),
    techniques(_, args, { api }) {
      const { search, groupUuid, malwareUuid } = withoutNulls(args.filter ?? {});
      const filter = {
        search,
        threat_actor_uuid: groupUuid,
        malware_uuid: malwareUuid,
        ...sortBy(args.sort),
      };
      return connection(args, filter, (query) => api.get(TECHNIQUES, { query }));
    },
    indicators(_, args, { api }) {
      const given = withoutNulls(args.filter ?? {});
      const filter = {
        search: given.search,
        kinds: unlessEmpty(given.kinds),
        feeds: lowerEach(given.feeds),
        malware_uuid: given.malwareUuid,
        threat_actor_uuid: given.groupUuid,
      };
      return connection(args, filter, (query) => api.get('/v1/global-intel/indicators', { query }));
    },
  },
  ThreatGroup: {
    id: idOf('ThreatGroup'),
    feeds: (group) => group.feeds.map(upper),
    attackId: (group) => group.attack_id,
    isDemo: (group) => group.is_demo,
    leakSites: (group) => group.leak_sites,
    malwareCount: (group) => group.malware_count,
    techniqueCount: (group) => group.technique_count,
    leakPostCount: (group) => group.leak_post_count,
    lastPostAt: (group) => group.last_post_at,
  },
  Malware: {
    id: idOf('Malware'),
    kind: (family) => upper(family.kind),
    feeds: (family) => family.feeds.map(upper),
    attackId: (family) => family.attack_id,
    isDemo: (family) => family.is_demo,
    groupCount: (family) => family.group_count,
    techniqueCount: (family) => family.technique_count,
    indicatorCount: (family) => family.indicator_count,
    lastSeenAt: (family) => family.last_seen_at,
  },
  Technique: {
    id: idOf('Technique'),
    attackId: (technique) => technique.attack_id,
    isDemo: (technique) => technique.is_demo,
  },
  Indicator: {
    id: idOf('Indicator'),
    feed: (indicator) => upper(indicator.feed),
    malware: (indicator, _args, { loaders }) => loaders.byUuid(MALWARE, indicator.malware_uuid),
    isDemo: (indicator) => indicator.is_demo,
    firstSeenAt: (indicator) => indicator.first_seen_at,
  },
};
