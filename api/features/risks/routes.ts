import { z } from 'zod';
import { requireUser } from '../../platform/access/actor';
import { isAnyOf } from '../../platform/database/database';
import { batchRoute } from '../../platform/http/batch';
import { requireAll } from '../../platform/http/bulk';
import { byUuid, commaList, item, uuid, uuidList } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, type Route } from '../../platform/http/route';
import { riskFilter, selectRisks } from './filters';
import { countByStatus } from './groups';
import { getNavigation, getRisk, listRisks, loadDetails, loadRisks } from './queries';
import {
  fullRisk,
  navigation,
  navigationQuery,
  risk,
  riskDetails,
  riskListFields,
  riskListQuery,
  status,
} from './schemas';
import { decideAndLoad, triageRoutes } from './triage-routes';

export const riskRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/risks',
    summary: 'List risks',
    access: 'risks:viewAny',
    query: riskListQuery,
    response: listOf(risk),
    handle: (scope, { query }) => listRisks(scope, query),
  }),
  batchRoute({
    name: 'company-risks',
    summary: 'List the risks of several companies',
    access: 'risks:viewAny',
    query: riskListFields,
    result: listOf(risk),
    load: (scope, parent, query) => listRisks(scope, { ...query, company_uuid: parent }),
  }),
  route({
    method: 'GET',
    path: '/v1/risks/counts',
    summary: 'Count the risks that match the filters, by status',
    access: 'risks:viewAny',
    query: riskFilter,
    response: item(z.record(status, z.number())),
    handle: async (scope, { query }) => ({
      data: await countByStatus(scope, await selectRisks(scope, query)),
    }),
  }),
  route({
    method: 'GET',
    path: '/v1/risks/details',
    summary: 'Read the descriptions and evidence of several risks',
    access: 'risks:view',
    query: z.strictObject({ uuids: commaList(uuid) }),
    response: item(z.array(riskDetails)),
    handle: async (scope, { query }) => ({ data: await loadDetails(scope, query.uuids) }),
  }),
  route({
    method: 'GET',
    path: '/v1/risks/:uuid',
    summary: 'Read a risk, with its neighbours in the list that the query describes',
    access: 'risks:view',
    params: byUuid,
    query: navigationQuery,
    response: item(fullRisk.extend({ navigation })),
    async handle(scope, { params, query }) {
      const found = await getRisk(scope, params.uuid);
      return { data: { ...found, navigation: await getNavigation(scope, found, query) } };
    },
  }),
  route({
    method: 'PUT',
    path: '/v1/risks/assignment',
    summary: 'Assign several risks to a user, or to nobody',
    access: 'risks:assign',
    body: z.object({ uuids: uuidList, assigned_uuid: uuid.nullable() }),
    response: item(z.array(risk)),
    handle: (scope, { body }) =>
      decideAndLoad(scope, body.uuids, { assignedUuid: body.assigned_uuid }),
  }),
  route({
    method: 'PUT',
    path: '/v1/risks/read',
    summary: 'Mark several risks as read or unread, for yourself',
    access: 'risks:view',
    body: z.object({ uuids: uuidList, read: z.boolean() }),
    response: item(z.array(risk)),
    async handle(scope, { body: { uuids, read } }) {
      const userUuid = requireUser(scope.actor);
      const risks = requireAll(await loadRisks(scope, uuids), uuids, 'Risk');
      const marks = risks.map((row) => ({
        user_uuid: userUuid,
        risk_uuid: row.uuid,
        company_uuid: row.company_uuid,
      }));
      const change = read
        ? scope.db
            .insertInto('risk_reads')
            .values(marks)
            .onConflict((conflict) => conflict.doNothing())
        : scope.db
            .deleteFrom('risk_reads')
            .where('user_uuid', '=', userUuid)
            .where(isAnyOf('risk_uuid', uuids));
      await change.execute();
      return { data: risks.map((row) => ({ ...row, read })) };
    },
  }),
  ...triageRoutes({ resource: 'risks' }),
];
