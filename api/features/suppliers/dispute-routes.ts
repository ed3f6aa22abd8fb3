import { batchRoute } from '../../platform/http/batch';
import { byUuid, item } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { getAssessment } from '../supplier-ratings/queries';
import { decideDispute, getDispute, listDisputes, openDispute } from './disputes';
import { getSupplier } from './queries';
import { decision, dispute, disputeListFields, disputeListQuery, newDispute } from './schemas';

export const disputeRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/supplier-disputes',
    summary: "List disputes of suppliers' findings",
    access: 'suppliers:viewAny',
    query: disputeListQuery,
    response: listOf(dispute),
    handle: (scope, { query }) => listDisputes(scope, query),
  }),
  batchRoute({
    name: 'supplier-disputes',
    summary: "List a company's disputes about several suppliers",
    access: 'suppliers:viewAny',
    query: disputeListFields,
    result: listOf(dispute),
    load: async (scope, parent, query) =>
      listDisputes(scope, { ...query, supplier_uuid: (await getSupplier(scope, parent)).uuid }),
  }),
  batchRoute({
    name: 'assessment-disputes',
    summary: 'List the disputes in reach about several assessments',
    access: 'suppliers:viewAny',
    query: disputeListFields,
    result: listOf(dispute),
    load: async (scope, parent, query) =>
      listDisputes(scope, { ...query, assessment_uuid: (await getAssessment(scope, parent)).uuid }),
  }),
  route({
    method: 'POST',
    path: '/v1/supplier-disputes',
    summary: 'Dispute a finding, for staff to decide',
    access: 'suppliers:update',
    status: 201,
    body: newDispute,
    response: item(dispute),
    handle: async (scope, { body }) => ({
      data: await getDispute(scope, await openDispute(scope, body)),
    }),
  }),
  route({
    method: 'PUT',
    path: '/v1/supplier-disputes/:uuid',
    summary: 'Uphold or decline a dispute (staff only)',
    access: 'suppliers:approve',
    params: byUuid,
    body: decision,
    response: item(dispute),
    async handle(scope, { params, body }) {
      await decideDispute(scope, params.uuid, body);
      return { data: await getDispute(scope, params.uuid) };
    },
  }),
];
