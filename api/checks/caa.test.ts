import { expect, it } from 'vitest';
import { useCheck } from '../../tests/lab/checking';
import { evidenceIn, raisedBy } from '../../tests/lab/raised';
import { HEALTHY_DOMAIN, ZONES } from '../../tests/lab/zone-faults';
import { caa } from './caa';

const { lab, run } = useCheck(caa);

it.each([
  [HEALTHY_DOMAIN, [], 'healthy.test CAA 0 issue "authority.example"'],
  ['vpn.lanternworks.example', [], '\nlanternworks.example CAA'],
  ['unregistered.test', [], 'does not exist'],
  [ZONES.noCaa, ['caa-missing'], 'no CAA record at no-caa.test'],
])('finds on %s: %j', async (name, keys, evidence) => {
  const result = await run(name);
  expect(raisedBy(caa, result)).toEqual(keys);
  expect(evidenceIn(result)).toContain(evidence);
});

it('sees that a nearer record hides the inherited one', async () => {
  await lab.dns.add(lab.names.mail, 'CAA', '0 iodef "mailto:security@lanternworks.example"');
  expect(raisedBy(caa, await run(lab.names.mail))).toEqual(['caa-missing']);
});

it('does not take SERVFAIL for a missing record', async () => {
  lab.dns.fail('servfail', { type: 'CAA' });
  await expect(run(HEALTHY_DOMAIN)).rejects.toMatchObject({ kind: 'unavailable' });
});
