import { expect, it, vi } from 'vitest';
import { eachFound, useCheck, valuesIn } from '../../tests/lab/checking';
import { OutboundFailure } from '../platform/outbound/failure';
import { Outbound } from '../platform/outbound/outbound';
import { dns } from './dns';

const { lab, run } = useCheck(dns);

const reasons = (result) => eachFound(result, ({ relation, claim }) => `${relation} ${claim}`);

it('reads every record of a domain, and leads to its addresses and servers', async () => {
  const { names, addresses } = lab;
  const result = await run(lab.domain);
  expect(result.records).toEqual({
    A: [addresses.web],
    AAAA: ['::1'],
    CNAME: [],
    MX: [`10 ${names.mail}`, `20 ${names.thirdPartyMail}`],
    NS: [names.thirdPartyDns, names.nameServer],
    TXT: ['v=spf1 mx -all'],
    CAA: ['0 issue "authority.example"'],
  });
  expect(reasons(result)).toEqual({
    [addresses.web]: 'address theirs',
    '::1': 'address theirs',
    [names.mail]: 'mail_server used',
    [names.thirdPartyMail]: 'mail_server used',
    [names.nameServer]: 'name_server used',
    [names.thirdPartyDns]: 'name_server used',
  });
  expect(result.isAbsent).toBe(false);
});

it('leads from an alias to its target alone', async () => {
  const result = await run(lab.names.www);
  expect(reasons(result)).toEqual({ [lab.domain]: 'alias used' });
  expect(result.records).toMatchObject({ CNAME: [lab.domain], A: [], MX: [], TXT: [] });
});

it('finds the bucket behind an alias, by the name of the target or of the alias', async () => {
  expect(reasons(await run(lab.names.aliasToBucket))).toEqual({
    [lab.names.bucketEndpoint]: 'alias used',
    's3://lanternworks-files': 'alias theirs',
  });
  const name = `downloads.${lab.domain}`;
  await lab.dns.add(name, 'CNAME', 'c.storage.googleapis.com');
  expect(valuesIn(await run(name))).toEqual(['c.storage.googleapis.com', `gs://${name}`]);
});

it('follows only the addresses of a dependency', async () => {
  const result = await run({ type: 'domain', value: lab.domain, isDependency: true });
  expect(valuesIn(result)).toEqual([lab.addresses.web, '::1']);
});

it('keeps a null MX, and finds no host in it', async () => {
  const result = await run(lab.wildcard.domain);
  expect(result.records.MX).toEqual(['0 .']);
  expect(valuesIn(result)).toEqual([lab.addresses.catchAllHost, lab.names.thirdPartyDns]);
});

it('calls a name absent when it does not exist, or has no record', async () => {
  for (const name of [lab.names.retired, `apps.${lab.domain}`]) {
    expect(await run(name)).toMatchObject({ isAbsent: true, found: [], records: { A: [] } });
  }
});

it('keeps the rest when one type fails', async () => {
  lab.dns.fail('servfail', { type: 'MX' });
  const result = await run(lab.domain);
  expect(result.gap).toBe(`DNS answered the MX lookup of ${lab.domain} with SERVFAIL.`);
  expect(result.records).not.toHaveProperty('MX');
  expect(result.isAbsent).toBeUndefined();
  expect(valuesIn(result)).toContain(lab.addresses.web);
});

it('asks again for a type whose reply came late', async ({ onTestFinished }) => {
  const { lookup } = Outbound.prototype;
  let late = 2;
  const spy = vi.spyOn(Outbound.prototype, 'lookup').mockImplementation(function (name, type) {
    return type === 'A' && late-- > 0
      ? Promise.reject(new OutboundFailure('timeout', 'Late.'))
      : lookup.call(this, name, type);
  });
  onTestFinished(() => spy.mockRestore());
  const result = await run(lab.names.sister);
  expect([result.gap, valuesIn(result)]).toEqual([
    undefined,
    expect.arrayContaining([lab.addresses.sister]),
  ]);
});

it("does not take a CDN's address for the name's own when the alias cannot be read", async () => {
  lab.dns.fail('servfail', { type: 'CNAME' });
  await expect(run(lab.names.aliasToCdn)).rejects.toMatchObject({ kind: 'unavailable' });
});

it('fails when DNS is silent', async () => {
  lab.dns.fail('silent');
  await expect(run(lab.domain)).rejects.toMatchObject({ kind: 'timeout' });
});
