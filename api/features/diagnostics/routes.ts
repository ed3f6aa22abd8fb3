import { z } from 'zod';
import { item } from '../../platform/http/fields';
import { route, serviceRoute, type Route } from '../../platform/http/route';
import { diagnostic, diagnosticKey } from './schemas';
import { listDiagnostics, runDiagnostic } from './service';

export const diagnosticRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/v1/diagnostics',
    summary: 'List what can be tested, each with its latest result. It tries nothing. Staff only',
    access: 'settings:viewAny',
    response: item(z.array(diagnostic)),
    handle: async (scope) => ({ data: await listDiagnostics(scope) }),
  }),
  serviceRoute({
    method: 'POST',
    path: '/v1/diagnostics/:key',
    summary: 'Try one part of the installation or one source, for up to 10 seconds. Staff only',
    access: 'settings:update',
    throttle: 120,
    params: z.object({ key: diagnosticKey }),
    response: item(diagnostic),
    handle: async (services, { params, actor }) => ({
      data: await runDiagnostic(services, actor, params.key),
    }),
  }),
];
