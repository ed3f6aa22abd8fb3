import { expect, it } from 'vitest';
import { useCheck } from '../../tests/lab/checking';
import { evidenceIn, raisedBy, statesIn } from '../../tests/lab/raised';
import { HEALTHY_DOMAIN, ZONES } from '../../tests/lab/zone-faults';
import { spf } from './spf';

const { lab, run } = useCheck(spf);

it.each([
  [HEALTHY_DOMAIN, [], 'healthy.test TXT "v=spf1 mx -all"'],
  [ZONES.nullMx, [], '"v=spf1 -all"'],
  [ZONES.noSpf, ['spf-missing'], 'no TXT record that starts with "v=spf1"'],
  [ZONES.openSpf, ['spf-permissive'], 'Any server on the internet passes'],
  ['catchall.test', ['spf-missing'], 'null MX'],
  ['unregistered.test', [], 'does not exist'],
  ['vpn.lanternworks.example', [], 'not used for mail'],
  ['www.lanternworks.example', [], 'is an alias'],
])('finds on %s: %j', async (name, keys, evidence) => {
  const result = await run(name);
  expect(raisedBy(spf, result)).toEqual(keys);
  expect(evidenceIn(result)).toContain(evidence);
});

it.each([
  [ZONES.mistypedSpf, '"ipv4:192.0.2.1"'],
  [ZONES.twoSpf, 'has 2 SPF records'],
  [ZONES.longSpf, 'more than the 10 DNS lookups'],
])('reports %s once, as invalid, with the cause', async (name, cause) => {
  const result = await run(name);
  expect(statesIn(result)).toEqual({ 'spf-missing': false, 'spf-invalid': true });
  expect(evidenceIn(result)).toContain(cause);
});

it('expects a record on a sub-domain that is in scope, or receives mail', async () => {
  const name = lab.names.onlyInWordList;
  expect(raisedBy(spf, await run(name, { domains: [name] }))).toEqual(['spf-missing']);
  await lab.dns.add(name, 'MX', `10 ${lab.names.mail}`);
  expect(raisedBy(spf, await run(name))).toEqual(['spf-missing']);
});

it('takes no failure of DNS for a missing or invalid record', async () => {
  lab.dns.fail('servfail', { name: HEALTHY_DOMAIN, type: 'TXT' });
  await expect(run(HEALTHY_DOMAIN)).rejects.toMatchObject({ kind: 'unavailable' });
  const including = await run(ZONES.longSpf);
  expect(statesIn(including)).toEqual({ 'spf-missing': false });
  expect(including.gap).toContain('SERVFAIL');
});

it('asks for no record on an alias, even one that is in scope', async () => {
  const { www } = lab.names;
  await lab.dns.set(lab.domain, 'TXT', 'site-verification=1');
  expect(raisedBy(spf, await run(www, { domains: [www] }))).toEqual([]);
});
