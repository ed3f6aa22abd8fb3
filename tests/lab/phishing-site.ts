import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { issue } from './certificates';
import type { Lab } from './lab';

/** One letter away from the lab's domain. */
export const PHISHING_DOMAIN = 'lantermworks.example';

export const PHISHING_PAGE = `<!doctype html>
<html lang="en">
<title>Lanternworks &amp; Co</title>
<body style="margin: 0; font: 18px sans-serif; background: #fde68a">
  <h1 style="margin: 0; padding: 24px; background: #78350f; color: white">Lanternworks &amp; Co</h1>
  <form method="post" action="/session" style="display: grid; gap: 12px; width: 320px; margin: 96px auto">
    <label>Email <input name="email"></label>
    <label>Password <input name="password" type="password"></label>
    <button>Sign in</button>
  </form>
</body>
</html>`;

export const SUSPENDED_PAGE = '<!doctype html><title>Account Suspended</title><h1>Suspended</h1>';

export function pageOf(html: string, status = 200): RequestListener {
  return (_request, response) =>
    void response.writeHead(status, { 'content-type': 'text/html' }).end(html);
}

/**
 * Plants somebody else's look-alike in the lab: its name, its registration, and a copy of the
 * company's site that asks for a password, over http and https. It ends with the lab.
 */
export async function startPhishingSite(lab: Lab, domain = PHISHING_DOMAIN, lastOctet = 90) {
  // Within the network of the lab's second hosting company.
  const address = lab.addresses.spare.replace(/\d+$/, String(lastOctet));
  const pair = await issue(lab.folder, { names: [domain], issuer: lab.authority });
  const requests: string[] = [];
  let listener = pageOf(PHISHING_PAGE);
  const answer: RequestListener = (request, response) => {
    requests.push(request.url);
    listener(request, response);
  };
  const tls = { cert: readFileSync(pair.certificate), key: readFileSync(pair.key) };
  const servers = [
    createServer(answer).listen(lab.ports.http, address),
    createSecureServer(tls, answer).listen(lab.ports.https, address),
  ];
  await Promise.all(servers.map((server) => once(server, 'listening')));
  async function stop() {
    const listening = servers.filter((server) => server.listening);
    for (const server of listening) server.close().closeAllConnections();
    await Promise.all(listening.map((server) => once(server, 'close')));
  }
  lab.onStop(stop);
  await lab.dns.add(domain, 'A', address);
  lab.sources.published.registeredDomains.push(domain);

  return {
    domain,
    address,
    url: `https://${domain}/`,
    abuseDesks: { registrar: 'abuse@registrar.example', host: 'abuse@talweg-fra.example' },
    /** The path of every request so far. */
    requests,
    /** From now on it answers like this, or, given nothing, as it did at first. */
    serve: (next = pageOf(PHISHING_PAGE)) => void (listener = next),
    /** Its name stays, and its server refuses connections. */
    stop,
  };
}
