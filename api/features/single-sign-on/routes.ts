import { z } from 'zod';
import { SYSTEM } from '../../platform/access/actor';
import { ApiError, found, invalid } from '../../platform/errors';
import { item, noContent } from '../../platform/http/fields';
import {
  publicRoute,
  route,
  serviceRoute,
  transferRoute,
  type Route,
} from '../../platform/http/route';
import { linkOrigin } from '../../platform/mail/links';
import { requireConfirmation } from '../auth/confirmation';
import { cookieStanding, sessionUuidOf } from '../auth/sessions';
import { beginFlow, endFlow } from './flow';
import { listIdentities, unlinkIdentity } from './identities';
import { discover } from './openid';
import { draftProvider, listProviders, saveProvider } from './providers';
import { byProvider, identity, offeredProvider, providerSettings, providerUpdate } from './schemas';

const redirection = item(z.object({ redirect_url: z.string() }));
const own = { access: 'signedIn', inPerson: true } as const;

export const singleSignOnRoutes: Route[] = [
  publicRoute({
    method: 'GET',
    path: '/v1/auth/providers',
    summary: 'List the providers of single sign-on, and whether each is enabled',
    response: item(z.array(offeredProvider)),
    handle: async ({ transact }) => ({ data: await transact(SYSTEM, listProviders) }),
  }),
  publicRoute({
    method: 'POST',
    path: '/v1/auth/:provider',
    summary: 'Start signing in through a provider. Open the address in this same browser',
    throttle: 30,
    params: byProvider,
    response: redirection,
    async handle(services, { params, request, reply }) {
      const standing = await cookieStanding(services.database.owner, request);
      if (standing?.account.login?.awaits_challenge === false)
        throw new ApiError(409, 'ALREADY_LOGGED_IN', 'Already logged in');
      return { data: { redirect_url: await beginFlow(services, reply, params.provider) } };
    },
  }),
  publicRoute({
    method: 'GET',
    path: '/v1/auth/:provider/callback',
    summary: "Where a provider sends the browser back. It leads on to the app's result page",
    throttle: 30,
    status: 302,
    params: byProvider,
    query: z.looseObject({}),
    response: noContent,
    async handle(services, { params, request, reply }) {
      const outcome = await endFlow(services, reply, params.provider).then(
        () => 'OK',
        (error: unknown) => {
          if (!(error instanceof ApiError)) throw error;
          if (error.extra.cause) request.log.warn(error.extra, error.message);
          return error.code;
        },
      );
      void reply.header('location', `/sign-on-result?outcome=${outcome}`);
      return undefined;
    },
  }),
  route({
    ...own,
    method: 'GET',
    path: '/v1/user/identities',
    summary: 'List the providers that your account is linked to',
    response: item(z.array(identity)),
    handle: async (scope) => ({ data: await listIdentities(scope) }),
  }),
  serviceRoute({
    ...own,
    method: 'POST',
    path: '/v1/user/identities/:provider',
    summary: 'Start linking your account to a provider. Confirm your password first',
    throttle: 30,
    params: byProvider,
    response: redirection,
    async handle(services, { params, actor, reply }) {
      await services.transact(actor, requireConfirmation);
      const url = await beginFlow(services, reply, params.provider, sessionUuidOf(actor));
      return { data: { redirect_url: url } };
    },
  }),
  route({
    ...own,
    method: 'DELETE',
    path: '/v1/user/identities/:provider',
    summary: 'Unlink a provider. Confirm your password first',
    status: 204,
    params: byProvider,
    response: noContent,
    handle: (scope, { params }) => unlinkIdentity(scope, params.provider).then(() => undefined),
  }),
  transferRoute({
    method: 'GET',
    path: '/v1/sign-in-providers',
    summary: "Read each provider's settings. Staff only",
    access: 'settings:update',
    response: item(z.array(providerSettings)),
    handle: async (inScope, { settings, request }) => ({
      data: await inScope((scope) => listProviders(scope, linkOrigin(settings, request.host))),
    }),
  }),
  transferRoute({
    method: 'PUT',
    path: '/v1/sign-in-providers/:provider',
    summary: 'Set a provider up. To be enabled, its issuer must answer. Staff only',
    access: 'settings:update',
    inPerson: true,
    params: byProvider,
    body: providerUpdate,
    response: item(providerSettings),
    async handle(inScope, { params, body, settings, outbound, request }) {
      const draft = await inScope((scope) => draftProvider(scope, params.provider, body));
      if (draft.enabled) {
        await discover(outbound, draft).catch((error: unknown) => {
          if (!(error instanceof ApiError)) throw error;
          throw invalid('issuer', `No OpenID provider answers there: ${error.extra.cause}`);
        });
      }
      return inScope(async (scope) => {
        await saveProvider(scope, draft);
        const all = await listProviders(scope, linkOrigin(settings, request.host));
        return {
          data: found(
            all.find(({ provider }) => provider === draft.provider),
            'Provider',
          ),
        };
      });
    },
  }),
];
