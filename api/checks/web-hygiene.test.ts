import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { Readable } from 'node:stream';
import { expect, it, onTestFinished } from 'vitest';
import { outcomeOf, raising, useSiteCheck } from '../../tests/lab/service-checking';
import { HEALTHY_SITE_DOMAIN, PLANTED_SECRET } from '../../tests/lab/service-faults';
import { listenTcp } from '../../tests/lab/tcp';
import { webHygiene } from './web-hygiene';

const HEADERS = ['web-no-hsts', 'web-frameable', 'web-no-csp', 'web-no-nosniff'];
const COOKIES = ['web-cookie-not-secure', 'web-cookie-not-http-only'];
const CASES = [
  ['healthy', 'https', []],
  ['healthy', 'http', []],
  ['plain-http', 'http', ['web-no-https-redirect']],
  ['no-headers', 'https', HEADERS],
  ['no-headers', 'http', []],
  ['loose-cookie', 'https', COOKIES],
  ['listing', 'https', ['web-directory-listing']],
  ['admin-login', 'https', ['web-admin-login']],
  ['vpn-login', 'https', ['web-vpn-login']],
] as const;

const { lab, faults, visit } = useSiteCheck(
  webHygiene,
  CASES.map(([site]) => site),
);
const judge = async (origin: string) => outcomeOf(webHygiene, await visit(origin));

/** Scripted, on the healthy site's name. The check does not mind whose certificate it has. */
async function script(listener) {
  const { certificate, key } = lab.authority;
  const server = createServer(
    { cert: readFileSync(certificate), key: readFileSync(key) },
    listener,
  );
  onTestFinished(
    await listenTcp(faults.addressOf('healthy'), lab.ports.spare, (socket) =>
      server.emit('connection', socket),
    ),
  );
  return `https://${HEALTHY_SITE_DOMAIN}:${lab.ports.spare}`;
}
const answering = (status, headers = {}, body = '') =>
  script((_, response) =>
    response.writeHead(status, { 'content-type': 'text/html', ...headers }).end(body),
  );

it.each(CASES)('judges the %s site over %s', async (site, scheme, raised) => {
  const result = await visit(faults.originOf(site, scheme));
  expect(outcomeOf(webHygiene, result)).toEqual(raising(...raised));
  expect(result.verdicts.every(({ exchanges }) => exchanges.length === 1)).toBe(true);
  expect(JSON.stringify(result)).not.toContain(PLANTED_SECRET);
});

it('judges only the content of a bare address', async () => {
  const at = (site) => `https://${faults.addressOf(site)}:${lab.ports.https}`;
  expect(await judge(at('no-headers'))).toEqual(raising());
  expect(await judge(at('vpn-login'))).toEqual(raising('web-vpn-login'));
});

it('sees a cookie that a redirect sets, and keeps no token', async () => {
  const origin = await script(({ url }, response) => {
    const location = `/in;jsessionid=${PLANTED_SECRET}?state=${PLANTED_SECRET}`;
    const cookie = `JSESSIONID=${PLANTED_SECRET}; HttpOnly`;
    if (url === '/') response.writeHead(302, { location, 'set-cookie': cookie });
    else
      response.writeHead(200, {
        'strict-transport-security': 'max-age=600',
        'x-token': PLANTED_SECRET,
      });
    response.end();
  });
  const result = await visit(origin);
  expect(outcomeOf(webHygiene, result)).toEqual(raising('web-cookie-not-secure'));
  expect(JSON.stringify(result)).toContain('JSESSIONID=[masked]; HttpOnly');
  expect(JSON.stringify(result)).not.toContain(PLANTED_SECRET);
});

it('passes over cookies that hold no session, and a page that only names a product', async () => {
  const cookies = ['XSRF-TOKEN=a', 'ai_session=a', 'sidebar=a', 'sid=a; Max-Age=0'];
  const headers = { 'set-cookie': cookies, 'strict-transport-security': 'max-age=0' };
  const origin = await answering(200, headers, '<title>How to install phpMyAdmin</title>');
  expect(await judge(origin)).toEqual(raising(...HEADERS));
});

it('does not judge the headers of an error page', async () => {
  expect(await judge(await answering(403))).toEqual({
    raised: [],
    undecided: [...HEADERS, ...COOKIES],
  });
});

it.each([
  [503, {}, /status 503/],
  [403, { 'cf-mitigated': 'challenge' }, /challenge/],
  [302, { location: '/' }, /keeps redirecting/],
])('gives no verdict on status %i with %j', async (status, headers, gap) => {
  expect(await visit(await answering(status, headers))).toEqual({
    gap: expect.stringMatching(gap),
  });
});

it('stops reading an endless page', async () => {
  const origin = await script((_, response) => {
    response.writeHead(200, { 'content-type': 'text/html' });
    new Readable({
      read() {
        this.push('<div>'.repeat(1000));
      },
    }).pipe(response);
  });
  expect(await judge(origin)).toEqual(raising(...HEADERS));
});

it('rules everything out on a closed port, and nothing on a broken one', async () => {
  const origin = `http://${lab.addresses.spare}:${lab.ports.spare}`;
  expect(await judge(origin)).toEqual(raising());
  onTestFinished(
    await listenTcp(lab.addresses.spare, lab.ports.spare, (socket) =>
      socket.once('data', () => socket.end('nonsense\n')),
    ),
  );
  await expect(visit(origin)).rejects.toMatchObject({ kind: 'malformed' });
});

it.each([
  [403, '<h1>Sorry, you have been blocked</h1>'],
  [200, '<script src="/_Incapsula_Resource?x=1"></script>'],
  [202, '<p>One moment</p>'],
])("gives no verdict on a firewall's page with status %i", async (status, body) => {
  expect(await visit(await answering(status, {}, body))).toEqual({ gap: expect.any(String) });
});

it('does not take a cached page without cookies as proof', async () => {
  const { undecided } = await judge(
    await answering(200, { 'cf-cache-status': 'HIT' }, '<p>Hello</p>'),
  );
  expect(undecided).toEqual(COOKIES);
});

it("keeps no credentials of a redirect's address", async () => {
  const location = `https://bob:${PLANTED_SECRET}@other.test/(S(${PLANTED_SECRET}))/a`;
  const stored = JSON.stringify(await visit(await answering(302, { location })));
  expect([stored.includes('https://other.test/a'), stored.includes(PLANTED_SECRET)]).toEqual([
    true,
    false,
  ]);
});

it('raises nothing on an alias that a mail service requires', async () => {
  const alias = `autodiscover.${lab.domain}`;
  await lab.dns.add(alias, 'CNAME', 'no-headers-site.test');
  expect(await judge(`https://${alias}:${lab.ports.https}`)).toEqual(raising());
});
