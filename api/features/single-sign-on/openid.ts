import * as client from 'openid-client';
import { z } from 'zod';
import { ApiError } from '../../platform/errors';
import { hasFailed } from '../../platform/outbound/failure';
import type { Outbound } from '../../platform/outbound/outbound';
import type { Provider } from './providers';

/** What ties a provider's answer to the one request that asked for it. */
export const challenge = z.object({ state: z.string(), nonce: z.string(), verifier: z.string() });
type Challenge = z.infer<typeof challenge>;

export interface Vouched {
  issuer: string;
  subject: string;
  email: string | null;
}

function fetchThrough(outbound: Outbound): client.CustomFetch {
  return async (url, { headers, body }) => {
    const form = body instanceof URLSearchParams ? body : undefined;
    const reply = await outbound.request(url, { headers, form });
    const kept = ['content-type', 'www-authenticate'].flatMap((name) =>
      (reply.headers[name] ?? []).map((value): [string, string] => [name, value]),
    );
    return new Response(reply.body.length > 0 ? new Uint8Array(reply.body) : null, {
      status: reply.status,
      headers: kept,
    });
  };
}

function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return '';
  if (hasFailed(error.cause)) return error.cause.message;
  // The code that the provider gave, such as invalid_client.
  if ('error' in error && typeof error.error === 'string')
    return `It answered ${error.error.slice(0, 60)}.`;
  return error.message;
}

function failure({ label }: Provider, error: unknown): ApiError {
  const cause = { cause: causeOf(error) };
  return new ApiError(424, 'PROVIDER_FAILED', `${label} authentication failed`, {}, cause);
}

/** Reads the issuer's endpoints afresh, so that its changes and the admin's hold at once. */
export async function discover(
  outbound: Outbound,
  provider: Provider,
): Promise<client.Configuration> {
  const issuer = new URL(provider.issuer);
  const basic = client.ClientSecretBasic(provider.secret);
  const post = client.ClientSecretPost(provider.secret);
  const authenticate: client.ClientAuth = (server, ...request) => {
    // Every provider must take Basic unless it says otherwise.
    const takesBasic =
      server.token_endpoint_auth_methods_supported?.includes('client_secret_basic');
    return (takesBasic === false ? post : basic)(server, ...request);
  };
  try {
    return await client.discovery(issuer, provider.client_id, undefined, authenticate, {
      [client.customFetch]: fetchThrough(outbound),
      execute: [
        client.enableNonRepudiationChecks,
        ...(issuer.protocol === 'http:' ? [client.allowInsecureRequests] : []),
      ],
    });
  } catch (error) {
    throw failure(provider, error);
  }
}

export async function authorisationUrl(
  outbound: Outbound,
  provider: Provider,
  redirectUri: string,
): Promise<{ url: string; challenge: Challenge }> {
  const [state, nonce] = [client.randomState(), client.randomNonce()];
  const verifier = client.randomPKCECodeVerifier();
  const url = client.buildAuthorizationUrl(await discover(outbound, provider), {
    redirect_uri: redirectUri,
    scope: 'openid email',
    state,
    nonce,
    code_challenge: await client.calculatePKCECodeChallenge(verifier),
    code_challenge_method: 'S256',
  });
  return { url: url.href, challenge: { state, nonce, verifier } };
}

export async function redeem(
  outbound: Outbound,
  provider: Provider,
  callback: URL,
  { state, nonce, verifier }: Challenge,
): Promise<Vouched> {
  const configuration = await discover(outbound, provider);
  const checks = { expectedState: state, expectedNonce: nonce, pkceCodeVerifier: verifier };
  const tokens = await client
    .authorizationCodeGrant(configuration, callback, checks)
    .catch((error: unknown) => {
      throw failure(provider, error);
    });
  const claims = tokens.claims();
  // The client lets Microsoft's hosts name an issuer of their choice.
  if (!claims || new URL(claims.iss).origin !== new URL(provider.issuer).origin)
    throw failure(provider, new Error('Its token is from another issuer.'));
  const email = typeof claims.email === 'string' ? claims.email.slice(0, 255) : null;
  return { issuer: claims.iss, subject: claims.sub, email };
}
