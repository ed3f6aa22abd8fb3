import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import Provider from 'oidc-provider';

const CLIENT = { client_id: 'parapet', client_secret: 'a secret with spaces & signs' };

// Its own pages would load a font from another site.
const PAGE = `<!doctype html><html lang="en"><title>Lab sign-in</title>
<form><label>Subject <input name="subject"></label> <button>Sign in</button></form>
<a href="?refuse=1">Refuse</a></html>`;

function newKey() {
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  return { ...privateKey.export({ format: 'jwk' }), kid: 'lab' };
}

/** An OpenID provider on loopback. It signs in any subject, and says that this is their address too. */
export async function startOpenIdProvider(parapetUrl: string) {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const issuer = `http://127.0.0.1:${server.address().port}`;
  const redirects = ['google', 'azure', 'okta'].map(
    (key) => `${parapetUrl}/v1/auth/${key}/callback`,
  );
  const provider = new Provider(issuer, {
    clients: [{ ...CLIENT, redirect_uris: redirects }],
    jwks: { keys: [newKey()] },
    cookies: { keys: ['lab'] },
    claims: { email: ['email'] },
    conformIdTokenClaims: false,
    pkce: { required: () => true },
    features: { devInteractions: { enabled: false } },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, email: sub }) }),
    renderError: (context, error) => void (context.body = error),
  });

  async function interact(request, response) {
    const query = new URL(request.url, issuer).searchParams;
    if (query.has('refuse'))
      return provider.interactionFinished(request, response, { error: 'access_denied' });
    const accountId = query.get('subject');
    if (!accountId) return response.writeHead(200, { 'content-type': 'text/html' }).end(PAGE);
    const grant = new provider.Grant({ accountId, clientId: CLIENT.client_id });
    grant.addOIDCScope('openid email');
    const result = { login: { accountId }, consent: { grantId: await grant.save() } };
    return provider.interactionFinished(request, response, result);
  }

  const lab = {
    settings: { ...CLIENT, issuer, enabled: true },
    /** Publishes a key that did not sign its tokens. */
    isForging: false,
    stop: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
  const serve = provider.callback();
  server.on('request', (request, response) => {
    if (request.url.startsWith('/interaction/')) return void interact(request, response);
    if (request.url !== '/jwks' || !lab.isForging) return void serve(request, response);
    const { kty, n, e, kid } = newKey();
    response.writeHead(200, { 'content-type': 'application/json' });
    response.end(JSON.stringify({ keys: [{ kty, n, e, kid }] }));
  });
  return lab;
}
