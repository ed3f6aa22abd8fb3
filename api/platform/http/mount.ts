import cookie from '@fastify/cookie';
import multipart from '@fastify/multipart';
import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { requirePermission, type Actor } from '../access/actor';
import { ApiError } from '../errors';
import type { Services } from '../services';
import type { Route } from './route';
import { sweepUploads, UPLOAD_ABANDONED_AFTER_MS } from './upload';
import { verifyXsrf } from './xsrf';

export type Authenticate = (services: Services, request: FastifyRequest) => Promise<Actor | null>;

const REQUESTS_A_MINUTE = 6000;

/** Clients often label an empty DELETE or POST as JSON, which Fastify would refuse. */
function acceptEmptyJson(server: FastifyInstance): void {
  const parse = server.getDefaultJsonParser('error', 'error');
  server.addContentTypeParser('application/json', { parseAs: 'string' }, (request, body, done) => {
    if (body === '') done(null, undefined);
    else void parse(request, String(body), done);
  });
}

/** Serves the routes. Each request passes throttling, sign-in, XSRF and permission, in order. */
export async function mountRoutes(
  server: FastifyInstance,
  services: Services,
  routes: readonly Route[],
  authenticate: Authenticate,
): Promise<void> {
  await server.register(cookie);
  await server.register(multipart);
  if (services.settings.rateLimit) {
    await server.register(rateLimit, {
      max: REQUESTS_A_MINUTE,
      timeWindow: 60_000,
      errorResponseBuilder: (_request, { after }) =>
        new ApiError(429, 'TOO_MANY_REQUESTS', `Too many attempts. Try again in ${after}.`),
    });
  }
  acceptEmptyJson(server);
  // Not a job, as a worker may be on another machine.
  await sweepUploads();
  const sweeping = setInterval(() => void sweepUploads(), UPLOAD_ABANDONED_AFTER_MS).unref();
  server.addHook('onClose', () => clearInterval(sweeping));

  for (const route of routes) {
    server.route({
      method: route.method,
      url: route.path,
      config: route.throttle ? { rateLimit: { max: route.throttle } } : {},
      async handler(request, reply) {
        const checkXsrf = (): void => {
          if (route.method !== 'GET') verifyXsrf(request, services.settings);
        };
        void reply.header('cache-control', 'no-store').status(route.status ?? 200);

        let result: unknown;
        if (route.access === 'public') {
          checkXsrf();
          result = await route.run({ request, reply }, services);
        } else {
          const actor = await authenticate(services, request);
          if (!actor) throw new ApiError(401, 'UNAUTHENTICATED', 'Unauthenticated.');
          checkXsrf();
          if (route.access !== 'signedIn') requirePermission(actor, route.access);
          result = await route.run({ request, reply }, services, actor);
        }
        // Parsing drops whatever the response schema does not name.
        return route.contentType ? reply : reply.send(route.response.parse(result));
      },
    });
  }
}
