import { batchRoute } from '../../platform/http/batch';
import { byUuid, item, noContent, uuid } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { requireCompany } from '../companies/selection';
import { getShownRisk } from '../risks/reading';
import { getVector, listVectors } from './queries';
import { attackVector, vectorFields, vectorListFields, vectorListQuery } from './schemas';
import { createVector, deleteVector, updateVector } from './writing';

export const attackVectorRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/attack-vectors',
    summary: 'List attack vectors: the open ones first, the worst first',
    access: 'attackVectors:viewAny',
    query: vectorListQuery,
    response: listOf(attackVector),
    handle: (scope, { query }) => listVectors(scope, query),
  }),
  batchRoute({
    name: 'company-attack-vectors',
    summary: 'List the attack vectors of several companies',
    access: 'attackVectors:viewAny',
    query: vectorListFields,
    result: listOf(attackVector),
    load: (scope, parent, query) => listVectors(scope, { ...query, company_uuid: parent }),
  }),
  batchRoute({
    name: 'risk-attack-vectors',
    summary: 'List the attack vectors that each of several risks is a link of',
    access: 'attackVectors:viewAny',
    query: vectorListFields,
    result: listOf(attackVector),
    async load(scope, parent, query) {
      const { company_uuid } = await getShownRisk(scope, parent);
      return listVectors(scope, { ...query, company_uuid, risk_uuid: parent });
    },
  }),
  route({
    method: 'GET',
    path: '/v1/attack-vectors/:uuid',
    summary: 'Read an attack vector',
    access: 'attackVectors:view',
    params: byUuid,
    response: item(attackVector),
    handle: async (scope, { params }) => ({ data: await getVector(scope, params.uuid) }),
  }),
  route({
    method: 'POST',
    path: '/v1/attack-vectors',
    summary: 'Write an attack vector (staff only)',
    access: 'attackVectors:create',
    status: 201,
    body: vectorFields.extend({ company_uuid: uuid.optional() }),
    response: item(attackVector),
    async handle(scope, { body }) {
      const companyUuid = await requireCompany(scope, body.company_uuid);
      return { data: await getVector(scope, await createVector(scope, companyUuid, body)) };
    },
  }),
  route({
    method: 'PUT',
    path: '/v1/attack-vectors/:uuid',
    summary: 'Replace an attack vector that staff wrote (staff only)',
    access: 'attackVectors:update',
    params: byUuid,
    body: vectorFields,
    response: item(attackVector),
    async handle(scope, { params, body }) {
      await updateVector(scope, params.uuid, body);
      return { data: await getVector(scope, params.uuid) };
    },
  }),
  route({
    method: 'DELETE',
    path: '/v1/attack-vectors/:uuid',
    summary: 'Delete an attack vector that staff wrote (staff only)',
    access: 'attackVectors:delete',
    status: 204,
    params: byUuid,
    response: noContent,
    handle: (scope, { params }) => deleteVector(scope, params.uuid).then(() => undefined),
  }),
];
