import { byUuid, item, noContent } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { getRiskType, listRiskTypes } from './queries';
import { riskType, riskTypeFields, riskTypeListQuery } from './schemas';
import { createRiskType, deleteRiskType, updateRiskType } from './service';

export const riskTypeRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/risk-types',
    summary: 'List the risk types, which all companies share',
    access: 'riskTypes:viewAny',
    query: riskTypeListQuery,
    response: listOf(riskType),
    handle: (scope, { query }) => listRiskTypes(scope, query),
  }),
  route({
    method: 'GET',
    path: '/v1/risk-types/:uuid',
    summary: 'Read a risk type',
    access: 'riskTypes:view',
    params: byUuid,
    response: item(riskType),
    handle: async (scope, { params }) => ({ data: await getRiskType(scope, params.uuid) }),
  }),
  route({
    method: 'POST',
    path: '/v1/risk-types',
    summary: 'Create a risk type',
    access: 'riskTypes:createGlobal',
    status: 201,
    body: riskTypeFields,
    response: item(riskType),
    handle: async (scope, { body }) => ({ data: await createRiskType(scope, body) }),
  }),
  route({
    method: 'PUT',
    path: '/v1/risk-types/:uuid',
    summary: 'Change a risk type',
    access: 'riskTypes:createGlobal',
    params: byUuid,
    body: riskTypeFields,
    response: item(riskType),
    handle: async (scope, { params, body }) => ({
      data: await updateRiskType(scope, params.uuid, body),
    }),
  }),
  route({
    method: 'DELETE',
    path: '/v1/risk-types/:uuid',
    summary: 'Delete a risk type that is not built in and that no risk has',
    access: 'riskTypes:createGlobal',
    status: 204,
    params: byUuid,
    response: noContent,
    handle: (scope, { params }) => deleteRiskType(scope, params.uuid).then(() => undefined),
  }),
];
