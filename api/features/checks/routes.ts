import { z } from 'zod';
import { batchRoute } from '../../platform/http/batch';
import { byUuid, item, MAX_BULK } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { getCheck, listChecks } from './queries';
import { check, checkChanges, checkCompany, checkListQuery } from './schemas';
import { updateCheck } from './service';

export const checkRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/checks',
    summary: 'List the checks, and how each stands for a company',
    access: 'assets:viewAny',
    query: checkListQuery,
    response: listOf(check),
    handle: (scope, { query }) => listChecks(scope, query),
  }),
  route({
    method: 'GET',
    path: '/v1/checks/:uuid',
    summary: 'Read a check',
    access: 'assets:view',
    params: byUuid,
    query: z.strictObject(checkCompany),
    response: item(check),
    handle: async (scope, { params, query }) => ({
      data: await getCheck(scope, params.uuid, query.company_uuid),
    }),
  }),
  route({
    method: 'PUT',
    path: '/v1/checks/:uuid',
    summary: 'Change a check, for every company. Staff only',
    access: 'checks:update',
    params: byUuid,
    body: checkChanges,
    response: item(check),
    async handle(scope, { params, body }) {
      await updateCheck(scope, params.uuid, body);
      return { data: await getCheck(scope, params.uuid) };
    },
  }),
  batchRoute({
    name: 'company-checks',
    summary: 'Read how each check stands for several companies',
    access: 'assets:viewAny',
    query: {},
    result: z.array(check),
    load: async (scope, parent) =>
      (await listChecks(scope, { company_uuid: parent, sort_by: 'position', limit: MAX_BULK }))
        .data,
  }),
];
