import { connection } from '../../connection';
import { upper } from '../../conversions';
import type { Resolvers } from '../../generated/resolvers';
import { idOf } from '../../ids';
import { orNull } from '../../upstream';
import { companyOf } from '../companies/references';
import { riskTypeOf } from '../risk-types/resolvers';
import { checkTypeOf, RISK_KINDS, riskListQuery } from './filter';
import { riskMutations } from './mutations';

export const riskResolvers: Resolvers = {
  Query: {
    risk: (_, { uuid }, { loaders }) => loaders.byUuid('/v1/risks', uuid),
    risks: (_, args, { api }) =>
      connection(args, riskListQuery(args), (query) => api.get('/v1/risks', { query })),
    async riskNeighbours(_, args, { api, loaders }) {
      const risk = await orNull(
        api.get('/v1/risks/{uuid}', { uuid: args.uuid, query: riskListQuery(args) }),
        404,
      );
      if (!risk) return null;
      const { previous_reference: previousUuid, next_reference: nextUuid } = risk.data.navigation;
      const [previous, next] = await Promise.all(
        [previousUuid, nextUuid].map((uuid) => loaders.byUuid('/v1/risks', uuid)),
      );
      return { previous, next };
    },
  },
  Mutation: riskMutations,
  Company: {
    risks: ({ uuid }, args, { loaders }) =>
      connection(args, riskListQuery(args), (query) =>
        loaders.forParent('/v1/batches/company-risks', uuid, query),
      ),
  },
  Risk: {
    id: idOf('Risk'),
    reference: (risk) => risk.unique_id,
    kind: (risk) => RISK_KINDS[risk.riskable_type],
    severity: (risk) => upper(risk.severity.name),
    observedSeverity: (risk) => upper(risk.observed_severity.name),
    status: (risk) => upper(risk.status),
    company: companyOf,
    assignee: (risk, _args, { loaders }) =>
      orNull(loaders.byUuid('/v1/users', risk.assigned_uuid), 403),
    type: riskTypeOf,
    asset: (risk, _args, { loaders }) =>
      orNull(loaders.byUuid('/v1/assets', risk.affectable_uuid), 403),
    assetName: (risk) => risk.affectable_name || null,
    async tags(risk, _args, { loaders }) {
      const tags = await Promise.all(risk.tags.map(({ uuid }) => loaders.byUuid('/v1/tags', uuid)));
      return tags.filter((tag) => tag !== null);
    },
    checkType: checkTypeOf,
    checkName: (risk) => risk.check_name,
    details: (risk, _args, { loaders }) => loaders.byUuid('/v1/risks/details', risk.uuid),
    isExploited: (risk) => risk.exploited,
    isPublished: (risk) => risk.review_status === 'approved',
    isGuarded: (risk) => risk.is_guarded,
    isWithheld: (risk) => risk.is_withheld,
    isLocked: (risk) => risk.is_locked,
    lockReason: (risk) => risk.lock_reason && upper(risk.lock_reason),
    isRead: (risk) => risk.read,
    isOverdue: (risk) => risk.is_overdue,
    firstSeenAt: (risk) => risk.first_seen_at,
    lastSeenAt: (risk) => risk.last_seen_at,
    dueAt: (risk) => risk.due_at,
    reopenedAt: (risk) => risk.reopened_at,
    ignoredUntil: (risk) => risk.ignored_until,
    resolvedAt: (risk) => risk.resolved_at,
    resolvedComment: (risk) => risk.resolved_comment,
    createdAt: (risk) => risk.created_at,
    updatedAt: (risk) => risk.updated_at,
  },
  RiskDetails: {
    affectedAreas: (details) => details.affected_areas,
    externalLinks: (details) => details.external_links,
    additionalInformation: (details) => details.additional_information,
    moduleOutput: (details) => details.module_output,
    exchanges: (details) => details.requests_responses,
    uniqueName: (details) => details.unique_name,
    isExploitAvailable: (details) => details.exploit_available,
    researcherComment: (details) => details.researcher_comment,
    lastCheck: ({ last_check: last }) =>
      last && { verdict: upper(last.verdict), note: last.note, checkedAt: last.checked_at },
    isRetesting: (details) => details.is_retesting,
    proof: ({ proof }) =>
      proof && {
        moduleOutput: proof.module_output,
        exchanges: proof.requests_responses,
        checkedAt: proof.checked_at,
      },
  },
};
