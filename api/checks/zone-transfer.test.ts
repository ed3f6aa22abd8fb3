import { expect, it } from 'vitest';
import { useCheck } from '../../tests/lab/checking';
import { evidenceIn, raisedBy } from '../../tests/lab/raised';
import { HEALTHY_DOMAIN, ZONES } from '../../tests/lab/zone-faults';
import { zoneTransfer } from './zone-transfer';

const { lab, run } = useCheck(zoneTransfer);

it.each([
  [HEALTHY_DOMAIN, [], 'REFUSED'],
  [ZONES.lame, [], 'has no address'],
  [ZONES.openTransfer, ['zone-transfer-open'], 'first records: open-transfer.test SOA, '],
])('finds on %s: %j', async (name, keys, evidence) => {
  const result = await run(name);
  expect(raisedBy(zoneTransfer, result)).toEqual(keys);
  expect(evidenceIn(result)).toContain(evidence);
});

it('finds it mended once the server refuses, and not while the server is down', async () => {
  await lab.dns.allowTransfers();
  expect(raisedBy(zoneTransfer, await run(ZONES.openTransfer))).toEqual([]);
  const down = await run(ZONES.openTransfer, {
    variables: { SCAN_DNS_PORT: String(lab.ports.spare) },
  });
  expect(down).toEqual({ gap: expect.stringContaining('could not be asked') });
});
