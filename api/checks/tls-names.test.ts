import { expect, it } from 'vitest';
import { eachFound, useCheck, valuesIn } from '../../tests/lab/checking';
import { tlsNames } from './tls-names';

const { lab, run } = useCheck(tlsNames);

const claims = (result) => eachFound(result, ({ claim }) => claim);

it("reads a certificate, and is unsure of another domain's name on it", async () => {
  const { www, onlyInCertificate, sister } = lab.names;
  const result = await run(lab.domain);
  expect(claims(result)).toEqual({
    [www]: 'theirs',
    [onlyInCertificate]: 'theirs',
    [sister]: 'uncertain',
  });
  expect(result.facts.certificate).toEqual({
    subject: lab.domain,
    issuer: lab.domain,
    names: [lab.domain, www, onlyInCertificate, sister].sort(),
    expires_at: expect.stringMatching(/^\d{4}-.+Z$/),
  });
  expect(claims(await run(www))[sister]).toBe('uncertain');
});

it('leaves out the other customers of a shared address', async () => {
  const result = await run(lab.names.behindCloudflare);
  expect(result.facts.certificate.names).toContain(lab.names.stranger);
  expect(result.found).toEqual([]);
});

it('leaves out those of a provider that is reached through aliases', async () => {
  const name = `store.${lab.domain}`;
  await lab.dns.add(name, 'CNAME', lab.names.aliasToCdn);
  expect(valuesIn(await run(name, { isShared: () => false }))).toEqual([lab.names.aliasToCdn]);
});

it('reads the certificate of a TLS port', async () => {
  const port = lab.ports.otherHttps;
  const result = await run({ type: 'port', value: `${lab.addresses.backOffice}:${port}`, port });
  expect(valuesIn(result)).toEqual([lab.names.onlyInCertificate]);
});

it('tells a host without TLS from a failure of DNS', async () => {
  expect(await run(lab.names.mail)).toEqual({ found: [] });
  lab.dns.fail('servfail', { type: 'A' });
  await expect(run(lab.names.mail)).rejects.toMatchObject({ kind: 'unavailable' });
});
