import { connection } from '../../connection';
import { sortQuery, upper, withoutNulls } from '../../conversions';
import type { Resolvers } from '../../generated/resolvers';
import { idOf, uuidOf } from '../../ids';
import { payload } from '../../payload';
import { forWholeService } from '../dashboard/whole-service';
import { checkTypeOf, RISK_KINDS } from '../risks/filter';
import { ACCREDITATIONS, findingQuery, ratingResolvers, REST_ACCREDITATIONS } from './conversions';

const LIST = '/v1/supplier-assessments';
const SORT_KEYS = {
  DOMAIN: 'domain',
  SCORE: 'score',
  FOLLOWER_COUNT: 'follower_count',
  ASSESSED_AT: 'assessed_at',
} as const;

const uuidIn = ({ assessmentId }: { assessmentId: string }): string =>
  uuidOf('SupplierAssessment', assessmentId, 'assessmentId');

export const supplierRatingResolvers: Resolvers = {
  Query: {
    supplierAssessment: (_, { uuid }, { loaders }) => loaders.byUuid(LIST, uuid),
    supplierAssessments(_, args, { api }) {
      const { search, needsAttention, sort } = withoutNulls(args);
      return connection(
        args,
        { search, needs_attention: needsAttention, ...sortQuery(sort, SORT_KEYS) },
        (query) => api.get(LIST, { query }),
      );
    },
  },
  Workspace: {
    waitingSupplierCount: forWholeService(
      async (_, _args, { api }) =>
        (await api.get(LIST, { query: { needs_attention: true, limit: 1 } })).meta.total,
    ),
  },
  Mutation: {
    supplierAssessmentUpdate: (_, { input }, context) =>
      payload(context, {}, async () => {
        const { name, sector, location, employeeCount } = input;
        const change = {
          uuid: uuidIn(input),
          body: { name, sector, location, employee_count: employeeCount },
        };
        return {
          assessment: (await context.api.put('/v1/supplier-assessments/{uuid}', change)).data,
        };
      }),
    supplierAssessmentRun: (_, { input }, context) =>
      payload(context, {}, async () => ({
        assessment: (
          await context.api.post('/v1/supplier-assessments/{uuid}/assess', { uuid: uuidIn(input) })
        ).data,
      })),
    supplierAssessmentAccredit: (_, { input }, context) =>
      payload(context, {}, async () => {
        const path = '/v1/supplier-assessments/{uuid}/accreditations';
        const [uuid, accreditation] = [uuidIn(input), REST_ACCREDITATIONS[input.accreditation]];
        const { data } = input.evidence
          ? await context.api.put(path, {
              uuid,
              body: {
                accreditation,
                url: input.evidence.url,
                expires_on: input.evidence.expiresOn,
              },
            })
          : await context.api.delete(path, { uuid, body: { accreditation } });
        return { assessment: data };
      }),
    supplierFindingReview: (_, { input: { findingUuid: uuid, isApproved } }, context) =>
      payload(context, {}, async () => {
        const path = isApproved
          ? '/v1/supplier-findings/{uuid}/approve'
          : '/v1/supplier-findings/{uuid}/reject';
        return { assessment: (await context.api.post(path, { uuid })).data };
      }),
  },
  SupplierAssessment: {
    ...ratingResolvers,
    id: idOf('SupplierAssessment'),
    sector: ({ profile }) => profile.sector,
    employeeCount: ({ profile }) => profile.employee_count,
    location: ({ profile }) => profile.location,
    registrar: (row) => row.domain_info.registrar,
    registeredAt: (row) => row.domain_info.registered_at,
    reputation: ({ domain_info: { reputation } }) => reputation && upper(reputation),
    reputationReason: (row) => row.domain_info.reputation_reason,
    hostCount: (row) => row.host_count,
    isDemo: (row) => row.is_demo,
    trend: ({ uuid }, _args, { loaders }) =>
      loaders.forParent('/v1/batches/assessment-trends', uuid, {}),
    risks: ({ uuid }, { filter }, { loaders }) =>
      loaders.forParent('/v1/batches/assessment-risks', uuid, findingQuery(filter)),
    accreditations: ({ uuid }, _args, { loaders }) =>
      loaders.forParent('/v1/batches/assessment-accreditations', uuid, {}),
    followerCount: (row) => row.follower_count,
    pendingCount: (row) => row.pending_count,
    disputeCount: (row) => row.dispute_count,
  },
  SupplierScore: {
    terms: async ({ assessmentUuid }, _args, { loaders }) =>
      ((await loaders.byUuid(LIST, assessmentUuid))?.terms ?? []).map((term) => ({
        ...term,
        basePoints: term.base_points,
        riskCount: term.risk_count,
        severity: upper(term.severity),
      })),
  },
  SupplierAccreditation: {
    accreditation: (row) => ACCREDITATIONS[row.accreditation],
    label: (row) => row.accreditation,
    status: (row) => upper(row.status),
    url: (row) => row.url_primary,
    expiresOn: (row) => row.expires_on,
    isOwn: (row) => row.is_own,
  },
  SupplierRiskGroup: {
    kind: (group) => RISK_KINDS[group.riskable_type],
    severity: (group) => upper(group.severity.name),
    severityCounts: (group) => group.severity_breakdown,
    checkName: (group) => group.check_name,
    checkType: checkTypeOf,
    count: (group) => group.grouped_count,
    latestRiskAt: (group) => group.latest_risk_at,
    isScored: (group) => group.is_scored,
  },
  SupplierFinding: {
    severity: (finding) => upper(finding.severity),
    foundAt: (finding) => finding.found_at,
    isDisputed: (finding) => finding.is_disputed,
  },
};
