import { expect, it } from 'vitest';
import { useCheck } from '../../tests/lab/checking';
import { evidenceIn, raisedBy } from '../../tests/lab/raised';
import { HEALTHY_DOMAIN, ZONES } from '../../tests/lab/zone-faults';
import { dnssec } from './dnssec';

const { lab, run } = useCheck(dnssec);

it.each([
  [HEALTHY_DOMAIN, [], 'healthy.test DS 1040 15 2 abab'],
  ['unregistered.test', [], 'does not exist'],
  [ZONES.unsigned, ['dnssec-missing'], 'no DS record'],
  [ZONES.wrongKey, ['dnssec-broken'], "No DS record names one of the zone's keys (1040)"],
  [ZONES.staleSignature, ['dnssec-broken'], 'expired on 2021-01-01'],
])('finds on %s: %j', async (name, keys, evidence) => {
  const result = await run(name);
  expect(raisedBy(dnssec, result)).toEqual(keys);
  expect(evidenceIn(result)).toContain(evidence);
});

it('finds a DS record left behind by a zone that is no longer signed', async () => {
  await lab.dns.add(ZONES.unsigned, 'DS', `1040 15 2 ${'ab'.repeat(32)}`);
  const result = await run(ZONES.unsigned);
  expect(raisedBy(dnssec, result)).toEqual(['dnssec-broken']);
  expect(evidenceIn(result)).toContain('publishes no DNSKEY');
});

it.each(['DS', 'DNSKEY'])('does not take SERVFAIL for a missing %s record', async (type) => {
  lab.dns.fail('servfail', { type });
  await expect(run(HEALTHY_DOMAIN)).rejects.toMatchObject({ kind: 'unavailable' });
});

it('asks no resolver while offline without one on loopback', async () => {
  await expect(run(HEALTHY_DOMAIN, { variables: { DNS_SERVERS: '' } })).rejects.toMatchObject({
    kind: 'forbidden',
  });
});
