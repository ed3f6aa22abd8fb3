import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { SYSTEM } from '../../platform/access/actor';
import { widen } from '../../platform/access/scope';
import { ApiError, found } from '../../platform/errors';
import { cookieOptions } from '../../platform/http/xsrf';
import { requireLinkOrigin } from '../../platform/mail/links';
import type { Services } from '../../platform/services';
import { addMinutes, now } from '../../platform/time';
import { authenticate } from '../auth/authenticate';
import { admit, recordLogin } from '../auth/login';
import { onBehalfOf } from '../auth/sessions';
import { loadStanding } from '../auth/standing';
import { carriedInvitation, dropInvitation } from '../invitations/cookie';
import { acceptInvitation } from '../invitations/service';
import { getOwnUser } from '../users/records';
import { linkIdentity, userOfIdentity } from './identities';
import { authorisationUrl, challenge, redeem, type Vouched } from './openid';
import { getEnabledProvider, redirectUriOf, type Provider } from './providers';
import type { ProviderKey } from './tables';

// A flow lives in an encrypted cookie, so that it ends in the browser where it began, on any process.

const COOKIE = 'parapet_sign_on';
const FLOW_MINUTES = 10;

const flow = challenge.extend({
  redirectUri: z.string(),
  expiresAt: z.string(),
  /** The login that asked to link, when this is not to sign in. */
  sessionUuid: z.string().optional(),
  invitation: z.string().optional(),
});
type Flow = z.infer<typeof flow>;

const contextOf = (key: ProviderKey): string => `sign-on through ${key}`;

function timedOut(): ApiError {
  return new ApiError(400, 'FLOW_EXPIRED', 'Authentication timeout');
}

/** Gives the provider's address for the browser to visit. */
export async function beginFlow(
  { transact, outbound, settings, secrets }: Services,
  reply: FastifyReply,
  key: ProviderKey,
  sessionUuid?: string,
): Promise<string> {
  const provider = await transact(SYSTEM, (scope) => getEnabledProvider(scope, key));
  const redirectUri = redirectUriOf(requireLinkOrigin(settings, reply.request.host), key);
  const asked = await authorisationUrl(outbound, provider, redirectUri);
  const begun: Flow = {
    ...asked.challenge,
    redirectUri,
    expiresAt: addMinutes(now(), FLOW_MINUTES),
    sessionUuid,
    invitation: sessionUuid ? undefined : carriedInvitation(reply.request),
  };
  reply.setCookie(COOKIE, secrets.seal(JSON.stringify(begun), contextOf(key)), {
    ...cookieOptions(settings),
    httpOnly: true,
    maxAge: FLOW_MINUTES * 60,
  });
  return asked.url;
}

function takeFlow({ secrets, settings }: Services, reply: FastifyReply, key: ProviderKey): Flow {
  const sealed = reply.request.cookies[COOKIE] ?? '';
  reply.clearCookie(COOKIE, cookieOptions(settings));
  try {
    const begun = flow.parse(JSON.parse(secrets.open(sealed, contextOf(key))));
    if (begun.expiresAt > now()) return begun;
  } catch {
    // It is missing, altered, or from another provider's flow.
  }
  throw timedOut();
}

async function signIn(
  services: Services,
  reply: FastifyReply,
  provider: Provider,
  vouched: Vouched,
  invitation: string | undefined,
): Promise<void> {
  const { request } = reply;
  const method = provider.provider;
  dropInvitation(reply, services.settings);
  const userUuid = await services.transact(onBehalfOf(request, null), async (scope) => {
    if (!invitation) return userOfIdentity(scope, vouched);
    const user = await acceptInvitation(scope, { token: invitation });
    await linkIdentity(await widen(scope, { userUuid: user.uuid }), user, provider, vouched);
    return user.uuid;
  });
  if (!userUuid) {
    const who = { email: vouched.email ?? vouched.subject };
    await recordLogin(services, request, who, { outcome: 'failed', method, reason: 'Not linked' });
    throw new ApiError(
      403,
      'NOT_LINKED',
      `That ${provider.label} account is not linked to a user.`,
    );
  }
  const standing = await loadStanding(services.database.owner, { userUuid });
  await admit(services, reply, found(standing, 'User'), method);
}

/** Handles the provider's answer: it signs in, accepts an invitation, or links. */
export async function endFlow(
  services: Services,
  reply: FastifyReply,
  key: ProviderKey,
): Promise<void> {
  const { request } = reply;
  const begun = takeFlow(services, reply, key);
  const callback = new URL(begun.redirectUri);
  callback.search = new URL(request.url, callback).search;
  if (callback.searchParams.get('error') === 'access_denied')
    throw new ApiError(400, 'CANCELLED', 'Authentication cancelled');
  const provider = await services.transact(SYSTEM, (scope) => getEnabledProvider(scope, key));
  const vouched = await redeem(services.outbound, provider, callback, begun);
  if (!begun.sessionUuid) return signIn(services, reply, provider, vouched, begun.invitation);

  const actor = await authenticate(services, request);
  if (actor.session?.uuid !== begun.sessionUuid || actor.impersonator) throw timedOut();
  await services.transact(actor, async (scope) =>
    linkIdentity(scope, await getOwnUser(scope), provider, vouched),
  );
}
