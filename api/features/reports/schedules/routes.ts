import { byUuid, item, noContent, uuid } from '../../../platform/http/fields';
import { listOf } from '../../../platform/http/list';
import { route, type Route } from '../../../platform/http/route';
import { runNow } from './runs';
import { schedule, scheduleFields, scheduleListQuery } from './schemas';
import {
  createSchedule,
  deleteSchedule,
  getSchedule,
  listSchedules,
  updateSchedule,
} from './service';

export const scheduleRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/report/schedule',
    summary: 'List the schedules that mail reports',
    access: 'reports:viewSchedule',
    query: scheduleListQuery,
    response: listOf(schedule),
    handle: (scope, { query }) => listSchedules(scope, query),
  }),
  route({
    method: 'POST',
    path: '/v1/report/schedule',
    summary: 'Schedule a report',
    access: 'reports:schedule',
    status: 201,
    body: scheduleFields.extend({ company_uuid: uuid.optional() }),
    response: item(schedule),
    handle: async (scope, { body }) => ({ data: await createSchedule(scope, body) }),
  }),
  route({
    method: 'GET',
    path: '/v1/report/schedule/:uuid',
    summary: 'Read a schedule',
    access: 'reports:viewSchedule',
    params: byUuid,
    response: item(schedule),
    handle: async (scope, { params }) => ({ data: await getSchedule(scope, params.uuid) }),
  }),
  route({
    method: 'PUT',
    path: '/v1/report/schedule/:uuid',
    summary: 'Change a schedule, and become its owner',
    access: 'reports:schedule',
    params: byUuid,
    body: scheduleFields.partial(),
    response: item(schedule),
    handle: async (scope, { params, body }) => ({
      data: await updateSchedule(scope, params.uuid, body),
    }),
  }),
  route({
    method: 'POST',
    path: '/v1/report/schedule/:uuid/send',
    summary: "Make a schedule's report and mail it now",
    access: 'reports:schedule',
    throttle: 10,
    params: byUuid,
    response: item(schedule),
    handle: async (scope, { params }) => ({ data: await runNow(scope, params.uuid) }),
  }),
  route({
    method: 'DELETE',
    path: '/v1/report/schedule/:uuid',
    summary: 'Delete a schedule. Its reports stay',
    access: 'reports:schedule',
    status: 204,
    params: byUuid,
    response: noContent,
    async handle(scope, { params }) {
      await deleteSchedule(scope, params.uuid);
      return undefined;
    },
  }),
];
