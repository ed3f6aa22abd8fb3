import ipaddr from 'ipaddr.js';
import { z } from 'zod';
import { found, notFound } from '../../platform/errors';
import { email, item, noContent } from '../../platform/http/fields';
import { publicRoute, type Route } from '../../platform/http/route';
import { issueXsrfToken } from '../../platform/http/xsrf';
import { logIn, logOut } from './login';
import { passwordRoutes } from './password-routes';
import { sessionRoutes } from './session-routes';
import { startSession } from './sessions';

export const authRoutes: Route[] = [
  publicRoute({
    method: 'GET',
    path: '/sanctum/csrf-cookie',
    summary: 'Set the XSRF-TOKEN cookie',
    status: 204,
    response: noContent,
    handle({ settings }, { request, reply }) {
      issueXsrfToken(request, reply, settings);
      return Promise.resolve(undefined);
    },
  }),
  publicRoute({
    method: 'POST',
    path: '/v1/login',
    summary: 'Sign in with an email address and a password',
    throttle: 30,
    body: z.object({ email, password: z.string().min(1).max(1024) }),
    response: item(
      z.object({
        two_factor: z.boolean().describe('If so, go on to `POST /v1/two-factor-challenge`.'),
      }),
    ),
    async handle(services, { body, reply }) {
      return { data: { two_factor: await logIn(services, reply, body) } };
    },
  }),
  publicRoute({
    method: 'POST',
    path: '/v1/logout',
    summary: 'End the current login, if there is one',
    status: 204,
    response: noContent,
    async handle(services, { reply }) {
      await logOut(services, reply);
      return undefined;
    },
  }),
  ...passwordRoutes,
  ...sessionRoutes,
];

function isLoopback(address: string | undefined): boolean {
  return ipaddr.isValid(address ?? '') && ipaddr.process(address ?? '').range() === 'loopback';
}

/** Mounted only by `npm run dev`. */
export const devLoginRoute: Route = publicRoute({
  method: 'GET',
  path: '/v1/dev/login',
  summary: 'Sign in without a password, as the given user or the first admin',
  query: z.strictObject({ email: email.optional() }),
  status: 302,
  response: noContent,
  async handle(services, { query, request, reply }) {
    // The host name too, or a web page could reach this by pointing its own name at loopback.
    const isLocalName = /^(localhost|127\.0\.0\.1|\[::1\])$/.test(request.hostname);
    const isLocal = isLocalName && [request.ip, request.socket.remoteAddress].every(isLoopback);
    if (!isLocal) throw notFound('Route');
    const user = await services.database.owner
      .selectFrom('users')
      .select('uuid')
      .where((eb) => (query.email ? eb('email', '=', query.email) : eb('is_customer', '=', false)))
      .orderBy('created_at')
      .executeTakeFirst();
    await startSession(services, reply, found(user, 'User').uuid);
    void reply.header('location', '/');
    return undefined;
  },
});
