import { connection } from '../../connection';
import { lowerEach, sortQuery, upper, withoutNulls } from '../../conversions';
import type { CompanyPeopleArgs, Resolvers } from '../../generated/resolvers';
import { idOf } from '../../ids';
import type { BatchQuery } from '../../loaders';
import { orNull } from '../../upstream';
import { reachOf } from '../companies/reach';
import { companyOf } from '../companies/references';
import { riskListQuery } from '../risks/filter';
import { peopleMutations } from './mutations';

const SORT_KEYS = {
  NAME: 'name',
  DEPARTMENT: 'department',
  THREAT_SCORE: 'threat_score',
  LATEST_RISK_AT: 'latest_risk_at',
  CREATED_AT: 'created_at',
} as const;

function peopleQuery({
  filter,
  sort,
}: Partial<CompanyPeopleArgs>): BatchQuery<'/v1/batches/company-people'> {
  const { search, identityTypes, department, isVip, updatedSince } = withoutNulls(filter ?? {});
  return {
    search: search || undefined,
    identity_type: lowerEach(identityTypes),
    department: department || undefined,
    is_vip: isVip,
    updated_since: updatedSince,
    ...sortQuery(sort, SORT_KEYS),
  };
}

export const peopleResolvers: Resolvers = {
  Query: {
    people: (_, args, { api }) =>
      connection(args, { ...peopleQuery(args), ...reachOf(args.filter) }, (query) =>
        api.get('/v1/people', { query }),
      ),

    person: (_, { uuid }, context) =>
      uuid
        ? orNull(context.loaders.byUuid('/v1/people', uuid), 403)
        : context.viewer().then(() => null),
  },
  Mutation: peopleMutations,
  Company: {
    people: ({ uuid }, args, { loaders }) =>
      connection(args, peopleQuery(args), (query) =>
        loaders.forParent('/v1/batches/company-people', uuid, query),
      ),
    async peopleGraph({ uuid }, args, { loaders }) {
      const query = {
        limit: args.limit ?? undefined,
        severity: lowerEach(args.severities),
        identity_type: lowerEach(args.identityTypes),
      };
      const graph = await loaders.forParent('/v1/batches/company-people-graph', uuid, query);
      if (!graph) return null;
      return {
        people: graph.people.map((person) => ({
          ...person,
          identityType: upper(person.identity_type),
          isVip: person.is_vip,
        })),
        risks: graph.risks.map((risk) => ({
          ...risk,
          severity: upper(risk.severity),
          isGuarded: risk.is_guarded,
        })),
        links: graph.edges.map((edge) => ({
          ...edge,
          riskUuid: edge.risk_uuid,
          severity: upper(edge.severity),
        })),
        totalCount: graph.total,
        isTruncated: graph.is_truncated,
      };
    },
    peopleStats: ({ uuid }, _args, { loaders }) =>
      loaders.forParent('/v1/batches/company-people-stats', uuid, {}),
    async peopleScope({ uuid }, _args, { loaders }) {
      const scope = await loaders.forParent('/v1/batches/company-people-scope', uuid, {});
      return (
        scope && { isAutoScopeOn: scope.auto_scope_people, isStrict: scope.strict_email_scope }
      );
    },
  },
  Risk: {
    person: (risk, _args, { loaders }) =>
      orNull(loaders.byUuid('/v1/people', risk.person_uuid), 403),
  },
  Person: {
    id: idOf('Person'),
    company: companyOf,
    withheldEmailCount: (person) => person.withheld_email_count,
    identityType: (person) => upper(person.identity_type),
    isVip: (person) => person.is_vip,
    imageUrl: (person) => person.media?.url ?? null,
    summary: ({ ai_summary: written, plain_summary: plain }) => ({
      text: written ?? plain,
      isByModel: written !== null,
    }),
    threatScore: ({ threat_score: value, graded_threat_score: graded }) =>
      value === null || graded === null ? null : { value, grade: graded.score },
    severityCounts: (person) => person.severity_breakdown,
    guardedCount: (person) => person.guarded_count,
    risks: ({ uuid }, args, { loaders }) =>
      connection(args, riskListQuery(args), (query) =>
        loaders.forParent('/v1/batches/person-risks', uuid, query),
      ),
    latestRiskAt: (person) => person.latest_risk_at,
    createdAt: (person) => person.created_at,
    updatedAt: (person) => person.updated_at,
  },
  EmailAddress: {
    id: idOf('EmailAddress'),
    address: (email) => email.email,
    isWork: (email) => email.is_work,
    isPrivate: (email) => email.is_private,
  },
};
