import { connection } from '../../connection';
import { lowerEach, unlessEmpty, upper, withoutNulls } from '../../conversions';
import type { paths } from '../../generated/api';
import type { QueryBreachesArgs, Resolvers } from '../../generated/resolvers';
import { idOf } from '../../ids';
import type { QueryOf } from '../../upstream';
import { sortBy } from './sorting';

const BREACHES = '/v1/global-intel/breaches';
const POSTS = '/v1/global-intel/leak-posts';

function breachQuery({
  filter,
  sort,
}: Partial<QueryBreachesArgs>): NonNullable<QueryOf<paths[typeof BREACHES]['get']>> {
  const { search, dataClasses, isVerified, isStealerLog } = withoutNulls(filter ?? {});
  return {
    search,
    data_classes: unlessEmpty(dataClasses),
    verified: isVerified,
    stealer_log: isStealerLog,
    ...sortBy(sort),
  };
}

export const incidentResolvers: Resolvers = {
  Query: {
    breach: (_, { uuid }, { loaders }) => loaders.byUuid(BREACHES, uuid),
    breaches: (_, args, { api }) =>
      connection(args, breachQuery(args), (query) => api.get(BREACHES, { query })),
    leakPost: (_, { uuid }, { loaders }) => loaders.byUuid(POSTS, uuid),
    leakPosts(_, args, { api }) {
      const { search, groupUuid, days } = withoutNulls(args.filter ?? {});
      const filter = { search, threat_actor_uuid: groupUuid, days, ...sortBy(args.sort) };
      return connection(args, filter, (query) => api.get(POSTS, { query }));
    },
  },
  Workspace: {
    relevantBreaches({ company }, args, { api }) {
      const reasons = lowerEach(args.reasons);
      const filter = { ...breachQuery(args), reasons, company_uuid: company?.uuid };
      return connection(args, filter, (query) => api.get('/v1/threat-feeds/breaches', { query }));
    },
  },
  Breach: {
    id: idOf('Breach'),
    accountCount: (breach) => breach.account_count,
    dataClasses: (breach) => breach.data_classes,
    isVerified: (breach) => breach.is_verified,
    isFabricated: (breach) => breach.is_fabricated,
    isSpamList: (breach) => breach.is_spam_list,
    isStealerLog: (breach) => breach.is_stealer_log,
    isDemo: (breach) => breach.is_demo,
    breachedAt: (breach) => breach.breached_at,
    addedAt: (breach) => breach.added_at,
  },
  RelevantBreach: {
    breach: (relevant) => relevant,
    reasons: ({ reasons }) => reasons.map(({ kind, name }) => ({ kind: upper(kind), name })),
  },
  LeakPost: {
    id: idOf('LeakPost'),
    group: (post, _args, { loaders }) =>
      loaders.byUuid('/v1/global-intel/threat-actors', post.threat_actor_uuid),
    groupName: (post) => post.group_name,
    isDemo: (post) => post.is_demo,
    discoveredAt: (post) => post.discovered_at,
  },
};
