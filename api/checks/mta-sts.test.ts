import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import tls from 'node:tls';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { useCheck } from '../../tests/lab/checking';
import { findProgram } from '../../tests/lab/programs';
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
  let pem, server;

  beforeAll(async () => {
    const folder = mkdtempSync(join(tmpdir(), 'parapet-sts-'));
    const [key, cert] = [join(folder, 'key'), join(folder, 'cert')];
    const args = `req -x509 -nodes -newkey ed25519 -subj /CN=mta-sts.${domain}`.split(' ');
    execFileSync(findProgram('openssl'), [...args, '-keyout', key, '-out', cert], {
      stdio: 'ignore',
    });
    pem = { key: readFileSync(key), cert: readFileSync(cert) };
    rmSync(folder, { recursive: true });
    server = createServer(pem, (request, response) =>
      response
        .writeHead(request.url === '/.well-known/mta-sts.txt' ? served.status : 404)
        .end(served.body),
    );
    await once(server.listen(lab.ports.https, lab.addresses.spare), 'listening');
    await lab.dns.add(`mta-sts.${domain}`, 'A', lab.addresses.spare);
  });
  afterAll(() => void server.close());

  /** Node 20 cannot be given another root certificate once it has started. */
  function serveTrusted(status: number, body: string) {
    served = { status, body };
    const create = tls.createSecureContext;
    const spy = vi.spyOn(tls, 'createSecureContext');
    spy.mockImplementation((options) => create({ ...options, ca: pem.cert }));
    onTestFinished(() => spy.mockRestore());
  }

  it.each([
    ['a policy that covers the MX', 200, policy('*.postbox-mail.example'), [], 'mode "enforce"'],
    ['another MX', 200, policy('old.example'), ['mta-sts-broken'], 'leaves out mx.postbox'],
    ['a web page', 200, '<h1>Welcome</h1>', ['mta-sts-broken'], 'not valid'],
    ['a redirect', 301, '', ['mta-sts-broken'], 'status 301'],
  ])('judges %s', async (_what, status, body, keys, evidence) => {
    serveTrusted(status, body);
    const result = await run(domain);
    expect(raisedBy(mtaSts, result)).toEqual(keys);
    expect(evidenceIn(result)).toContain(evidence);
  });

  it.each([
    [503, 0, 'status 503'],
    [200, 1e6, 'longer than 64 KB'],
  ])('does not judge status %i with %i bytes', async (status, length, gap) => {
    serveTrusted(status, 'x'.repeat(length));
    const result = await run(domain);
    expect(statesIn(result)).toEqual({ 'mta-sts-missing': false });
    expect(result.gap).toContain(gap);
  });

  it('refuses a good policy behind an untrusted certificate', async () => {
    served = { status: 200, body: policy(lab.names.thirdPartyMail) };
    const result = await run(domain);
    expect(raisedBy(mtaSts, result)).toEqual(['mta-sts-broken']);
    expect(evidenceIn(result)).toContain('not trusted');
  });
});
