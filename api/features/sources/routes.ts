import { z } from 'zod';
import { found } from '../../platform/errors';
import { item } from '../../platform/http/fields';
import { transferRoute, type Route } from '../../platform/http/route';
import { SOURCE_KEYS } from '../../platform/settings/sources';
import { source } from './schemas';
import { searchSourceRoutes } from './search-routes';
import { listSources, switchSources } from './service';

export const sourceRoutes: Route[] = [
  transferRoute({
    method: 'GET',
    path: '/v1/sources',
    summary: 'List the outside services that Parapet can use. Staff only',
    access: 'checks:viewAny',
    response: item(z.array(source)),
    handle: async (inScope, { settings }) => ({
      data: await inScope((scope) => listSources(scope, settings)),
    }),
  }),
  transferRoute({
    method: 'PUT',
    path: '/v1/sources/:key',
    summary: 'Turn a source on or off, for every company. Staff only',
    access: 'checks:update',
    params: z.object({ key: z.enum(SOURCE_KEYS) }),
    body: z.object({ enabled: z.boolean() }),
    response: item(source),
    handle: (inScope, { params, body, settings }) =>
      inScope(async (scope) => {
        await switchSources(scope, [params.key], body.enabled);
        const sources = await listSources(scope, settings);
        return {
          data: found(
            sources.find(({ key }) => key === params.key),
            'Source',
          ),
        };
      }),
  }),
  ...searchSourceRoutes,
];
