import { z } from 'zod';
import { batchRoute } from '../../platform/http/batch';
import { changedCount, item } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { route, transferRoute, type Route } from '../../platform/http/route';
import { clearLogs, listLogs } from './logs';
import { getPlugin, listPlugins } from './queries';
import {
  byUuidOrSlug,
  logListFields,
  logListQuery,
  plugin,
  pluginChanges,
  pluginListQuery,
  pluginLog,
} from './schemas';
import { updatePlugin } from './service';
import { LOG_STATUSES } from './tables';

export const pluginRoutes: Route[] = [
  transferRoute({
    method: 'GET',
    path: '/v1/osint-plugins',
    summary: 'List the plugins, with their figures. Staff only',
    access: 'checks:viewAny',
    query: pluginListQuery,
    response: listOf(plugin),
    handle: (inScope, { query, settings }) =>
      inScope((scope) => listPlugins(scope, settings, query)),
  }),
  route({
    method: 'GET',
    path: '/v1/osint-plugins/logs',
    summary: "List the plugins' logs, newest first. Staff only",
    access: 'checks:viewAny',
    query: logListQuery,
    response: listOf(pluginLog),
    handle: (scope, { query }) => listLogs(scope, query),
  }),
  transferRoute({
    method: 'GET',
    path: '/v1/osint-plugins/:uuid',
    summary: 'Read a plugin, by its uuid or its slug. Staff only',
    access: 'checks:view',
    params: byUuidOrSlug,
    response: item(plugin),
    handle: async (inScope, { params, settings }) => ({
      data: await inScope((scope) => getPlugin(scope, settings, params.uuid)),
    }),
  }),
  transferRoute({
    method: 'PUT',
    path: '/v1/osint-plugins/:uuid',
    summary: 'Change a plugin, for every company. Staff only',
    access: 'checks:update',
    params: byUuidOrSlug,
    body: pluginChanges,
    response: item(plugin),
    handle: (inScope, { params, body, settings }) =>
      inScope(async (scope) => {
        await updatePlugin(scope, params.uuid, body);
        return { data: await getPlugin(scope, settings, params.uuid) };
      }),
  }),
  route({
    method: 'DELETE',
    path: '/v1/osint-plugins/:uuid/logs',
    summary: "Clear a plugin's log. Staff only",
    access: 'checks:update',
    params: byUuidOrSlug,
    query: z.strictObject({
      status: z.enum(LOG_STATUSES).optional().describe('Clears only these.'),
    }),
    response: changedCount,
    handle: async (scope, { params, query }) => ({
      data: { count: await clearLogs(scope, params.uuid, query.status) },
    }),
  }),
  batchRoute({
    name: 'plugin-logs',
    summary: 'List the logs of several plugins. Staff only',
    access: 'checks:viewAny',
    query: logListFields,
    result: listOf(pluginLog),
    load: (scope, parent, query) => listLogs(scope, { ...query, plugin_uuid: parent }),
  }),
];
