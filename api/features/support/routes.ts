import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Pending } from '../../platform/access/actor';
import { ApiError, found } from '../../platform/errors';
import { byUuid, item } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { publicRoute, route, type Route } from '../../platform/http/route';
import { linkOrigin } from '../../platform/mail/links';
import type { Services } from '../../platform/services';
import { authenticate } from '../auth/authenticate';
import { onBehalfOf } from '../auth/sessions';
import { listRequests, ownRequests } from './queries';
import { supportCreate, supportListQuery, supportRequest, supportUpdate } from './schemas';
import { addRequest, changeStatus } from './service';

/** Being stuck at one of these is a reason to ask for help. */
const HALF_SIGNED_IN: Pending[] = ['password_change', 'mfa_setup'];

/** The person at the keyboard, or null for anybody whose login is refused. */
async function senderOf(services: Services, request: FastifyRequest): Promise<string | null> {
  try {
    const actor = await authenticate(services, request, HALF_SIGNED_IN);
    return actor.session ? (actor.impersonator?.uuid ?? actor.userUuid) : null;
  } catch (error) {
    if (error instanceof ApiError) return null;
    throw error;
  }
}

export const supportRoutes: Route[] = [
  publicRoute({
    method: 'POST',
    path: '/v1/support-requests',
    summary: 'Ask the provider for help, signed in or not',
    throttle: 20,
    status: 201,
    body: supportCreate,
    response: item(supportRequest),
    async handle(services, { body, request }) {
      const actor = onBehalfOf(request, await senderOf(services, request));
      const origin = linkOrigin(services.settings, request.host);
      return { data: await services.transact(actor, (scope) => addRequest(scope, body, origin)) };
    },
  }),
  route({
    method: 'GET',
    path: '/v1/support-requests',
    summary: 'List support requests. Staff only',
    access: 'users:viewAny',
    query: supportListQuery,
    response: listOf(supportRequest),
    handle: (scope, { query }) => listRequests(scope, query),
  }),
  route({
    method: 'GET',
    path: '/v1/support-requests/:uuid',
    summary: 'Read a support request. Staff only',
    access: 'users:view',
    params: byUuid,
    response: item(supportRequest),
    async handle(scope, { params }) {
      const { data } = await listRequests(scope, { uuids: [params.uuid], sort_by: 'created_at' });
      return { data: found(data[0], 'Support request') };
    },
  }),
  route({
    method: 'PUT',
    path: '/v1/support-requests/:uuid',
    summary: 'Change a support request’s status. Staff only',
    access: 'users:updateStatus',
    params: byUuid,
    body: supportUpdate,
    response: item(supportRequest),
    handle: async (scope, { params, body }) => ({
      data: await changeStatus(scope, params.uuid, body.status),
    }),
  }),
  route({
    method: 'GET',
    path: '/v1/users/me/support-requests',
    summary: 'Read your own latest 20 support requests',
    access: 'signedIn',
    despite: HALF_SIGNED_IN,
    inPerson: true,
    response: item(z.array(supportRequest)),
    handle: async (scope) => ({ data: await ownRequests(scope) }),
  }),
];
