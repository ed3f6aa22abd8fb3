import { createHash } from 'node:crypto';
import { connection } from '../../connection';
import { lower, sortQuery, upper } from '../../conversions';
import type { QueryRiskGroupsArgs, Resolvers } from '../../generated/resolvers';
import type { BatchQuery } from '../../loaders';
import type { RiskGroupModel } from '../../models';
import { payload } from '../../payload';
import { riskTypeOf } from '../risk-types/resolvers';
import { checkTypeOf, riskFilterQuery } from '../risks/filter';

type RestGroup = Omit<RiskGroupModel, 'id'>;

const COLUMNS = ['open', 'investigating', 'mitigating', 'resolved', 'ignored'] as const;

const SORT_KEYS = {
  SEVERITY_COUNTS: 'severity_breakdown',
  NAME: 'name',
  RISK_COUNT: 'grouped_count',
  LATEST_RISK_AT: 'latest_risk_at',
} as const;

function groupQuery({
  filter,
  sort,
}: Partial<QueryRiskGroupsArgs>): BatchQuery<'/v1/batches/company-risk-groups'> {
  return { ...riskFilterQuery(filter), ...sortQuery(sort, SORT_KEYS), with_uuids: false };
}

/** A group's counts depend on the filter, so its id does too. */
function identify(group: RestGroup, filter: object): RiskGroupModel {
  const id = createHash('sha256')
    .update(JSON.stringify([filter, group.name]))
    .digest('base64url');
  return { ...group, id: id.slice(0, 22) };
}

function identifyAll<Page extends { data: RestGroup[] }>(
  page: Page | null,
  filter: object,
): (Omit<Page, 'data'> & { data: RiskGroupModel[] }) | null {
  return page && { ...page, data: page.data.map((group) => identify(group, filter)) };
}

export const riskGroupResolvers: Resolvers = {
  Query: {
    riskGroups: (_, args, { api }) =>
      connection(args, groupQuery(args), async (query) =>
        identifyAll(await api.get('/v1/risks-grouped', { query }), riskFilterQuery(args.filter)),
      ),
    async riskBoard(_, args, { api }) {
      const filter = { ...riskFilterQuery(args.filter), status: undefined };
      // Counting first also refuses a caller once, instead of once for each column.
      const { data: counts } = await api.get('/v1/risks/counts', { query: filter });
      return { filter, counts };
    },
  },
  Mutation: {
    riskGroupStatusChange: (_, { input }, context) =>
      payload(context, { companies: [] }, async () => {
        const body = {
          filter: riskFilterQuery(input.filter),
          name: input.name,
          from_status: lower(input.fromStatus),
          expected_count: input.expectedCount,
          status: lower(input.status),
          resolved_comment: input.resolvedComment,
          ignored_until: input.ignoredUntil,
        };
        const { data } = await context.api.put('/v1/risks-grouped/status', { body });
        const companies = await Promise.all(
          data.company_uuids.map((uuid) => context.loaders.byUuid('/v1/companies', uuid)),
        );
        const group = data.group && identify(data.group, { ...body.filter, status: [body.status] });
        return { group, companies: companies.filter((company) => company !== null) };
      }),
  },
  Company: {
    riskGroups: ({ uuid }, args, { loaders }) =>
      connection(args, groupQuery(args), async (query) =>
        identifyAll(await loaders.forParent('/v1/batches/company-risk-groups', uuid, query), {
          ...riskFilterQuery(args.filter),
          company_uuid: uuid,
        }),
      ),
  },
  RiskBoard: {
    columns: (board) => COLUMNS.map((status) => ({ ...board, status })),
  },
  RiskColumn: {
    status: (column) => upper(column.status),
    riskCount: (column) => column.counts[column.status] ?? 0,
    cards({ filter, status }, args, { api }) {
      const column = { ...filter, status: [status], with_uuids: false };
      return connection(args, column, async (query) =>
        identifyAll(await api.get('/v1/risks-grouped', { query }), { ...filter, status: [status] }),
      );
    },
  },
  RiskGroup: {
    status: (group) => (group.status === 'mixed' ? null : upper(group.status)),
    severity: (group) => upper(group.severity.name),
    severityCounts: (group) => group.severity_breakdown,
    riskCount: (group) => group.grouped_count,
    unreadCount: (group) => group.grouped_unread_count,
    type: riskTypeOf,
    checkType: checkTypeOf,
    latestRiskAt: (group) => group.latest_risk_at,
    latestRiskUuid: (group) => group.uuid,
    latestCompanyUuid: (group) => group.company_uuid,
    isGuarded: (group) => group.is_guarded,
    isLocked: (group) => group.is_locked,
    latestAssetName: (group) => group.affectable_name || null,
  },
};
