import { upper } from '../../conversions';
import type { Resolvers } from '../../generated/resolvers';

export const dashboardResolvers: Resolvers = {
  Company: {
    async assetStats({ uuid }, _args, { loaders }) {
      const stats = await loaders.forParent('/v1/batches/company-stats', uuid, {});
      return (
        stats?.map(({ type, count, net_change: change }) => ({
          type: upper(type),
          count,
          change,
        })) ?? null
      );
    },
    async riskOverview({ uuid }, _args, { loaders }) {
      const overview = await loaders.forParent('/v1/batches/company-risk-overviews', uuid, {});
      if (!overview) return null;
      return {
        activeCount: overview.risks_count,
        scoreChange: overview.score_change,
        severities: overview.severities.map((trend) => ({
          ...trend,
          severity: upper(trend.severity),
        })),
        statuses: overview.statuses.map((trend) => ({ ...trend, status: upper(trend.status) })),
        updatedAt: overview.updated_at,
      };
    },
  },
};
