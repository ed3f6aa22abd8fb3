import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { issue } from '../../tests/lab/certificates';
import { useCheck } from '../../tests/lab/checking';
import { evidenceIn, raisedBy, statesIn } from '../../tests/lab/raised';
import { HEALTHY_DOMAIN, ZONES } from '../../tests/lab/zone-faults';
import { mtaSts } from './mta-sts';

const { lab, run } = useCheck(mtaSts);

it.each([
  [HEALTHY_DOMAIN, ['mta-sts-missing'], 'receives mail at mx.postbox-mail.example'],
  [ZONES.nullMx, [], 'null MX'],
  ['vpn.lanternworks.example', [], 'no MX record'],
  [ZONES.noPolicyHost, ['mta-sts-broken'], 'mta-sts.no-policy-host.test has no address'],
])('finds on %s: %j', async (name, keys, evidence) => {
  const result = await run(name);
  expect(raisedBy(mtaSts, result)).toEqual(keys);
  expect(evidenceIn(result)).toContain(evidence);
});

describe('with a policy host', () => {
  const domain = ZONES.noPolicyHost;
  const policy = (mx: string) =>
    `version: STSv1\r\nmode: enforce\r\nmx: ${mx}\r\nmax_age: 86400\r\n`;
  let served = { status: 200, body: '' };
  let server;

  beforeAll(async () => {
    const order = { names: [`mta-sts.${domain}`], issuer: lab.authority };
    const { key, certificate } = await issue(lab.folder, order);
    const pem = { key: readFileSync(key), cert: readFileSync(certificate) };
    server = createServer(pem, (request, response) =>
      response
        .writeHead(request.url === '/.well-known/mta-sts.txt' ? served.status : 404)
        .end(served.body),
    );
    await once(server.listen(lab.ports.https, lab.addresses.spare), 'listening');
    await lab.dns.add(`mta-sts.${domain}`, 'A', lab.addresses.spare);
  });
  afterAll(() => void server.close());

  it.each([
    ['a policy that covers the MX', 200, policy('*.postbox-mail.example'), [], 'mode "enforce"'],
    ['another MX', 200, policy('old.example'), ['mta-sts-broken'], 'leaves out mx.postbox'],
    ['a web page', 200, '<h1>Welcome</h1>', ['mta-sts-broken'], 'not valid'],
    ['a redirect', 301, '', ['mta-sts-broken'], 'status 301'],
  ])('judges %s', async (_what, status, body, keys, evidence) => {
    served = { status, body };
    const result = await run(domain);
    expect(raisedBy(mtaSts, result)).toEqual(keys);
    expect(evidenceIn(result)).toContain(evidence);
  });

  it.each([
    [503, 0, 'status 503'],
    [200, 1e6, 'longer than 64 KB'],
  ])('does not judge status %i with %i bytes', async (status, length, gap) => {
    served = { status, body: 'x'.repeat(length) };
    const result = await run(domain);
    expect(statesIn(result)).toEqual({ 'mta-sts-missing': false });
    expect(result.gap).toContain(gap);
  });

  it('refuses a good policy behind an untrusted certificate', async () => {
    served = { status: 200, body: policy(lab.names.thirdPartyMail) };
    const result = await run(domain, { variables: { EXTRA_ROOTS_PATH: '' } });
    expect(raisedBy(mtaSts, result)).toEqual(['mta-sts-broken']);
    expect(evidenceIn(result)).toContain('not trusted');
  });
});
