import { z } from 'zod';
import { ApiError } from '../../platform/errors';
import { batchRoute } from '../../platform/http/batch';
import { byUuid, item, name, storedUuid } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { NO_VULNERABILITIES, requirePaid } from '../free-licence/listing';
import { riskFilter, selectRisks } from './filters';
import { listGroups } from './groups';
import { ACTIVE_STATUSES } from './lifecycle';
import { countRisks } from './queries';
import {
  decisionOf,
  groupListFields,
  groupListQuery,
  riskGroup,
  status,
  statusFields,
} from './schemas';
import { decide, lockRisksWhere, requireCount } from './triage';

const GROUP_IS_LOCKED = 'This group has risks that the free licence locks, so nothing was moved.';

const groupMove = statusFields.extend({
  name,
  from_status: status,
  expected_count: z.number().int().min(1).describe('The size of the group as it was shown.'),
  filter: riskFilter.optional().describe('The filters under which the group was shown.'),
});

export const riskGroupRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/risks-grouped',
    summary: 'List risks grouped by name or, for a kanban, by name and status',
    access: 'risks:viewAny',
    query: groupListQuery,
    response: listOf(riskGroup),
    handle: (scope, { query }) => listGroups(scope, query),
  }),
  batchRoute({
    name: 'company-risk-groups',
    summary: 'List the grouped risks of several companies',
    access: 'risks:viewAny',
    query: groupListFields,
    result: listOf(riskGroup),
    load: (scope, parent, query) => listGroups(scope, { ...query, company_uuid: parent }),
  }),
  route({
    method: 'GET',
    path: '/v1/top-risks',
    summary: 'List the worst groups of risks: the active ones, unless a status is given',
    access: 'risks:viewAny',
    query: groupListQuery,
    response: listOf(riskGroup),
    handle: (scope, { query }) => listGroups(scope, { status: ACTIVE_STATUSES, ...query }),
  }),
  route({
    method: 'GET',
    path: '/v1/companies/:uuid/vulnerabilities/vulnerability-view',
    summary: "List a company's vulnerabilities, grouped by name",
    access: 'vulnerabilities:viewAny',
    params: byUuid,
    query: groupListQuery,
    response: listOf(riskGroup),
    async handle(scope, { params, query }) {
      await requirePaid(scope, [params.uuid], NO_VULNERABILITIES);
      return listGroups(scope, {
        ...query,
        company_uuid: params.uuid,
        riskable_type: 'Vulnerability',
      });
    },
  }),
  route({
    method: 'PUT',
    path: '/v1/risks-grouped/status',
    summary: 'Move a (name, status) group to another status, unless its size has changed',
    access: 'risks:updateStatus',
    body: groupMove,
    response: item(
      z.object({
        count: z.number(),
        company_uuids: z.array(storedUuid),
        group: riskGroup.nullable().describe('The group that the risks have joined.'),
      }),
    ),
    async handle(scope, { body }) {
      const filter = { ...body.filter, name: body.name };
      const selection = await selectRisks(scope, { ...filter, status: [body.from_status] });
      const risks = await lockRisksWhere(scope, selection.condition);
      if (selection.listing && (await countRisks(scope, selection)) > risks.length)
        throw new ApiError(403, 'UPGRADE_REQUIRED', GROUP_IS_LOCKED);
      requireCount(risks, body.expected_count);
      await decide(scope, risks, decisionOf(body));
      const joined = await listGroups(scope, {
        ...filter,
        status: [body.status],
        sort_by: 'name',
        with_uuids: false,
      });
      const companyUuids = [...new Set(risks.map((risk) => risk.company_uuid))];
      return {
        data: { count: risks.length, company_uuids: companyUuids, group: joined.data[0] ?? null },
      };
    },
  }),
];
