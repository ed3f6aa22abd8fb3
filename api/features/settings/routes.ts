import { z } from 'zod';
import { requireStaff } from '../../platform/access/actor';
import { item } from '../../platform/http/fields';
import { route, serviceRoute, type Route } from '../../platform/http/route';
import { describeEnvironment } from './environment';
import { environmentVariable, setting, settingKey, settingValue } from './schemas';
import { changeSetting, getSetting, listSettings } from './service';

const byKey = z.object({ key: settingKey });

export const settingRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/settings',
    summary: "List the installation's settings. Staff only",
    access: 'settings:viewAny',
    response: item(z.array(setting)),
    handle: async (scope) => ({ data: await listSettings(scope) }),
  }),
  route({
    method: 'GET',
    path: '/v1/settings/:key',
    summary: 'Read a setting. Staff only',
    access: 'settings:view',
    params: byKey,
    response: item(setting),
    handle: async (scope, { params }) => ({ data: await getSetting(scope, params.key) }),
  }),
  route({
    method: 'PUT',
    path: '/v1/settings/:key',
    summary: 'Change a setting, for every process at once. Staff only',
    access: 'settings:update',
    params: byKey,
    body: z.object({ value: settingValue }),
    response: item(setting),
    handle: async (scope, { params, body }) => ({
      data: await changeSetting(scope, params.key, body.value),
    }),
  }),
  serviceRoute({
    method: 'GET',
    path: '/v1/environment',
    summary: "List the API process's environment settings, without secrets. Staff only",
    access: 'settings:viewAny',
    response: item(z.array(environmentVariable)),
    handle({ settings }, { actor }) {
      requireStaff(actor);
      return Promise.resolve({ data: describeEnvironment(settings) });
    },
  }),
];
