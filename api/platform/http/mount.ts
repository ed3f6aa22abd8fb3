import cookie from '@fastify/cookie';
import multipart from '@fastify/multipart';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { requirePermission, requireWriteScope, type Actor, type Pending } from '../access/actor';
import { ApiError, forbidden } from '../errors';
import type { Services } from '../services';
import { readQueryString } from './input';
import type { Route } from './route';
import { mountThrottling } from './throttling';
import { sweepUploads, UPLOAD_ABANDONED_AFTER_MS } from './upload';
import { verifyXsrf } from './xsrf';

/** Throws the refusal when it knows no caller. */
type Authenticate = (
  services: Services,
  request: FastifyRequest,
  despite?: readonly Pending[],
) => Promise<Actor>;

/** Clients often label an empty DELETE or POST as JSON, which Fastify would refuse. */
function acceptEmptyJson(server: FastifyInstance): void {
  const parse = server.getDefaultJsonParser('error', 'error');
  server.addContentTypeParser('application/json', { parseAs: 'string' }, (request, body, done) => {
    if (body === '') done(null, undefined);
    else void parse(request, String(body), done);
  });
}

function requireInPerson({ impersonator, session }: Actor): void {
  if (impersonator) throw forbidden('This cannot be done while impersonating.');
  if (!session) throw forbidden('A token cannot do this. Log in instead.');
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
  const throttle = await mountThrottling(server, services);
  acceptEmptyJson(server);
  const formPaths = routes.filter((route) => route.isCookieless).map(({ path }) => path);
  server.addContentTypeParser(
    'application/x-www-form-urlencoded',
    { parseAs: 'string' },
    (request, body, done) =>
      formPaths.includes(request.routeOptions.url ?? '')
        ? done(null, readQueryString(String(body)))
        : done(new ApiError(415, 'BAD_REQUEST', 'Send JSON, with Content-Type: application/json.')),
  );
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
          if (route.method !== 'GET' && !route.isCookieless) verifyXsrf(request, services.settings);
        };
        void reply.header('cache-control', 'no-store').status(route.status ?? 200);

        let result: unknown;
        if (route.access === 'public') {
          checkXsrf();
          result = await route.run({ request, reply }, services);
        } else {
          const actor = await authenticate(services, request, route.despite);
          if (actor.credential) {
            await throttle(reply, actor.credential.uuid);
            if (route.method !== 'GET') requireWriteScope(actor.credential.writes, route.access);
          } else checkXsrf();
          if (route.access !== 'signedIn') requirePermission(actor, route.access);
          if (route.inPerson) requireInPerson(actor);
          result = await route.run({ request, reply }, services, actor);
        }
        // Parsing drops whatever the response schema does not name.
        return route.contentType ? reply : reply.send(route.response.parse(result));
      },
    });
  }
}
