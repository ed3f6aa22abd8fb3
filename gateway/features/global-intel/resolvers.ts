import type { Resolvers } from '../../generated/resolvers';

const SUMMARIES = '/v1/global-intel/summaries';

const totals = {
  totalCount: ({ total }: { total: number }): number => total,
  recentCount: ({ recent }: { recent: number }): number => recent,
  isDemo: (summary: { is_demo: boolean }): boolean => summary.is_demo,
};

export const globalIntelResolvers: Resolvers = {
  Query: {
    cveSummary: (_, _args, { loaders }) => loaders.whole(`${SUMMARIES}/vulnerabilities`),
    breachSummary: (_, _args, { loaders }) => loaders.whole(`${SUMMARIES}/breaches`),
    leakPostSummary: (_, _args, { loaders }) => loaders.whole(`${SUMMARIES}/leak-posts`),
    indicatorSummary: (_, _args, { loaders }) => loaders.whole(`${SUMMARIES}/indicators`),
    threatGroupSummary: (_, _args, { loaders }) => loaders.whole(`${SUMMARIES}/threat-actors`),
  },
  Tally: { subjectUuid: (tally) => tally.uuid },
  CveSummary: {
    ...totals,
    exploitedCount: (summary) => summary.exploited,
    recentlyExploitedCount: (summary) => summary.recently_exploited,
    exploitedByMonth: (summary) => summary.exploited_by_month,
    publishedByMonth: (summary) => summary.published_by_month,
    exploitedVendors: (summary) => summary.exploited_vendors,
  },
  BreachSummary: {
    ...totals,
    byMonth: (summary) => summary.by_month,
    dataClasses: (summary) => summary.data_classes,
  },
  LeakPostSummary: { ...totals, byMonth: (summary) => summary.by_month },
  IndicatorSummary: { ...totals, byDay: (summary) => summary.by_day },
  ThreatGroupSummary: totals,
};
