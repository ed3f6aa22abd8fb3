import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import sharp from 'sharp';
import { record } from './dns';
import type { Lab } from './lab';

/** A short name, so that a search is over soon. */
export const BRAND_DOMAIN = 'glim.test';

export const LOOK_ALIKES = {
  phishing: 'glim-login.test',
  mailOnly: 'glirn.test',
  parked: 'gilm.test',
  /** It has name servers, a null MX, and nothing else. */
  idle: 'xn--glm-sma.test',
  /** It sends visitors on to the real site. */
  redirecting: 'gllim.test',
  /** Someone else's business, with a logo of its own. */
  bakery: 'glam.test',
};

/** They answer, and none is a finding. */
export const DECOYS = {
  onOwnNameServers: 'glimm.test',
  underWildcard: 'gl.im.test',
  underParkingService: 'g.lim.test',
};

const markOf = (path: string) =>
  sharp(
    Buffer.from(
      `<svg xmlns="http://www.w3.org/2000/svg" width="288" height="288" viewBox="0 0 96 96"><path fill="#d97706" d="${path}"/></svg>`,
    ),
  );
const LAMP = 'M30 8H66L84 52H54V76H72V88H24V76H42V52H12Z';
export const LOGO = await markOf(LAMP).png().toBuffer();

const SIGN_IN = `<!doctype html><title>Sign in to Glim</title><img src="/logo" alt="">
  <h1>Welcome back to Glim</h1><p>See your lamps, pay your invoices and book a repair.</p>
  <form method="post"><input name="email"><input name="secret" type="password"></form>`;

/** The real site of `BRAND_DOMAIN`, and its look-alikes. `pages` can be changed: a number is a bare status, and a function answers every path itself. */
export async function startLookAlikes(lab: Lab) {
  const address = lab.addresses.spare;
  const { phishing, mailOnly, parked, idle, redirecting, bakery } = LOOK_ALIKES;
  const pages: Record<string, string | number | RequestListener> = {
    [BRAND_DOMAIN]: SIGN_IN,
    [phishing]: `${SIGN_IN}<p>Your account is on hold.</p>`,
    [parked]: '<title>For sale</title><p>Make an offer for this domain today.</p>',
    [bakery]:
      '<title>Glam Bakery</title><img src="/logo" alt=""><p>Fresh bread and cakes, baked each morning.</p>',
  };
  const logos = {
    [phishing]: await markOf(LAMP)
      .resize(90)
      .flatten({ background: '#eee' })
      .jpeg({ quality: 40 })
      .toBuffer(),
    [bakery]: await markOf('M8 60Q48 -20 88 60V84H8Z').png().toBuffer(),
  };
  const requests: string[] = [];
  const server = createServer((request, response) => {
    const { headers, url } = request;
    const [host] = headers.host.split(':');
    requests.push(host + url);
    const body = { '/': pages[host], '/logo': logos[host] }[url] ?? 404;
    if (typeof pages[host] === 'function') pages[host](request, response);
    else if (host === redirecting)
      response.writeHead(302, { location: `http://${BRAND_DOMAIN}:${lab.ports.http}/` }).end();
    else if (typeof body === 'number') response.writeHead(body).end();
    else response.end(body);
  }).listen(lab.ports.http, address);
  await once(server, 'listening');
  lab.onStop(async () => void server.close().closeAllConnections());

  const sites = [
    BRAND_DOMAIN,
    phishing,
    parked,
    redirecting,
    bakery,
    DECOYS.onOwnNameServers,
    '*.im.test',
  ];
  await lab.dns.addAll([
    ...sites.map((name) => record(name, 'A', address)),
    ...[phishing, idle].map((name) => record(name, 'NS', 'ns.parking.test')),
    ...[phishing, mailOnly].map((name) => record(name, 'MX', '10 mx.parking.test')),
    record(idle, 'MX', '0 .'),
    record(DECOYS.onOwnNameServers, 'NS', `ns.${BRAND_DOMAIN}`),
    record(`ns.${BRAND_DOMAIN}`, 'A', lab.addresses.nameServer),
    // Anyone can list a name of the company's as a name server. This one serves nothing.
    record(parked, 'NS', `ns9.${BRAND_DOMAIN}`),
    // Through this alias, every name under it seems to have name servers.
    record('*.lim.test', 'CNAME', idle),
  ]);
  return { address, pages, requests };
}
