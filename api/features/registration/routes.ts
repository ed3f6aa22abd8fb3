import { z } from 'zod';
import { byUuid, item, noContent } from '../../platform/http/fields';
import { listOf } from '../../platform/http/list';
import { publicRoute, route, transferRoute, type Route } from '../../platform/http/route';
import { holderOf, linkToken } from '../auth/links';
import { hashPassword } from '../auth/passwords';
import { onBehalfOf } from '../auth/sessions';
import { delivery } from '../invitations/schemas';
import { captchaChallenge, issueCaptcha, spendCaptcha } from './captcha';
import { registration, registrationRequest, requestCreate, requestListQuery } from './schemas';
import { addRequest, approveRequest, listRequests, register, rejectRequest } from './service';

const address = item(z.object({ email: z.string() }));

export const registrationRoutes: Route[] = [
  publicRoute({
    method: 'GET',
    path: '/v1/captcha',
    summary: 'Get an ALTCHA challenge to solve',
    throttle: 30,
    response: item(captchaChallenge),
    handle: async (services) => ({ data: await issueCaptcha(services) }),
  }),
  publicRoute({
    method: 'POST',
    path: '/v1/registration-requests',
    summary: 'Ask for a free account. The answer is the same whether or not the address has one',
    throttle: 10,
    status: 204,
    body: requestCreate,
    response: noContent,
    async handle(services, { body, request }) {
      await spendCaptcha(services, body.captcha_token);
      await services.transact(onBehalfOf(request, null), (scope) => addRequest(scope, body.email));
      return undefined;
    },
  }),
  route({
    method: 'GET',
    path: '/v1/registration-requests',
    summary: 'List the requests for an account. Staff only',
    access: 'companies:viewAny',
    query: requestListQuery,
    response: listOf(registrationRequest),
    handle: (scope, { query }) => listRequests(scope, query),
  }),
  transferRoute({
    method: 'POST',
    path: '/v1/registration-requests/:uuid/approve',
    summary: 'Send the link to register, or a new one. Staff only',
    access: 'companies:create',
    params: byUuid,
    response: z.object({ data: registrationRequest, invitation: delivery }),
    handle: (inScope, { params, settings, request: { host } }) =>
      inScope((scope) => approveRequest(scope, params.uuid, { settings, host })),
  }),
  route({
    method: 'POST',
    path: '/v1/registration-requests/:uuid/reject',
    summary: 'Reject a request, and void its link. Nothing is mailed. Staff only',
    access: 'companies:create',
    params: byUuid,
    response: item(registrationRequest),
    handle: async (scope, { params }) => ({ data: await rejectRequest(scope, params.uuid) }),
  }),
  publicRoute({
    method: 'GET',
    path: '/v1/registration/verify',
    summary: 'Check a registration link. 403 if it is invalid, 410 if it has expired',
    throttle: 30,
    query: z.strictObject({ token: linkToken, email: z.string().max(255) }),
    response: address,
    handle: async ({ transact }, { query, request }) => ({
      data: await transact(onBehalfOf(request, null), (scope) =>
        holderOf(scope, 'registration', query),
      ),
    }),
  }),
  publicRoute({
    method: 'POST',
    path: '/v1/registration',
    summary: 'Create a company on the free licence, and its admin, with a registration link',
    throttle: 30,
    status: 201,
    body: registration,
    response: address,
    async handle({ transact }, { body, request }) {
      const hash = await hashPassword(body.password);
      const email = await transact(onBehalfOf(request, null), (scope) =>
        register(scope, body, hash),
      );
      return { data: { email } };
    },
  }),
];
