import { upper, withoutNulls } from '../../conversions';
import type { Resolvers } from '../../generated/resolvers';
import { orNull } from '../../upstream';

export const assetGraphResolvers: Resolvers = {
  Query: {
    async assetGraph(_, args, { api }) {
      const { companyUuid, domainUuid, allDomains } = withoutNulls(args);
      const query = { company_uuid: companyUuid, domain_uuid: domainUuid, all_domains: allDomains };
      const graph = (await orNull(api.get('/v1/asset-visualisation', { query }), 403, 404, 422))
        ?.data;
      if (!graph) return null;
      const parents = new Map(graph.nodes.map(({ id }): [string, string[]] => [id, []]));
      for (const { from, to } of graph.edges) parents.get(to)?.push(from);
      return {
        domains: graph.domains,
        domainUuid: graph.domain_uuid,
        isEmpty: graph.nodes.length === 0,
        isTruncated: graph.is_truncated,
        nodes: graph.nodes.map(({ id, type, label, detail, risk_count: riskCount, severity }) => ({
          key: id,
          parentKeys: parents.get(id) ?? [],
          type: upper(type),
          label,
          detail,
          riskCount,
          severity: severity && upper(severity),
        })),
      };
    },
  },
};
