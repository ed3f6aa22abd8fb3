import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { useCheck } from '../../tests/lab/checking';
import { evidenceIn, raisedBy } from '../../tests/lab/raised';
import { HEALTHY_DOMAIN, ZONES } from '../../tests/lab/zone-faults';
import { record } from '../../tests/lab/dns';
import { startNsd } from '../../tests/lab/nsd';
import { delegation } from './delegation';

const { lab, run } = useCheck(delegation);

it.each([
  [HEALTHY_DOMAIN, [], 'answers for healthy.test with authority'],
  ['lanternworks.example', [], 'ns1.lanternworks.example answers'],
  ['www.lanternworks.example', [], 'has no NS records'],
  [ZONES.lame, ['lame-delegation'], 'ns.closed-provider.example, which has no address'],
])('finds on %s: %j', async (name, keys, evidence) => {
  const result = await run(name);
  expect(raisedBy(delegation, result)).toEqual(keys);
  expect(evidenceIn(result)).toContain(evidence);
});

it('tells a server that refuses the zone from one that is down', async () => {
  const server = 'ns.closed-provider.example';
  await lab.dns.add(server, 'A', lab.addresses.spare);
  expect(await run(ZONES.lame)).toEqual({ gap: expect.stringContaining('could not be asked') });

  const folder = await mkdtemp(join(tmpdir(), 'parapet-lame-'));
  const zones = [record('other.test', 'NS', server)];
  const nsd = await startNsd(folder, lab.addresses.spare, lab.ports.dns, zones, { hasRoot: false });
  onTestFinished(() => nsd.stop().then(() => rm(folder, { recursive: true })));
  const result = await run(ZONES.lame);
  expect(raisedBy(delegation, result)).toEqual(['lame-delegation']);
  expect(evidenceIn(result)).toContain('with REFUSED');

  await lab.dns.set(ZONES.lame, 'NS', server);
  expect(await run(ZONES.lame)).toEqual({ gap: expect.stringContaining('resolves, though') });
});

it('gives no verdict on SERVFAIL, or on a server that may not be contacted', async () => {
  expect(await run(HEALTHY_DOMAIN, { variables: { ALLOW_CIDRS: '' } })).toEqual({
    gap: expect.stringContaining('ALLOW_CIDRS'),
  });
  lab.dns.fail('servfail', { type: 'SOA' });
  expect(await run(HEALTHY_DOMAIN)).toEqual({ gap: expect.stringContaining('SERVFAIL') });
});
