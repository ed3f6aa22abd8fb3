import { expect, it } from 'vitest';
import { useCheck } from '../../tests/lab/checking';
import { evidenceIn, raisedBy } from '../../tests/lab/raised';
import { HEALTHY_DOMAIN, ZONES } from '../../tests/lab/zone-faults';
import { dmarc } from './dmarc';

const { lab, run } = useCheck(dmarc);

it.each([
  [HEALTHY_DOMAIN, [], '_dmarc.healthy.test TXT "v=DMARC1; p=reject"'],
  [ZONES.noDmarc, ['dmarc-missing'], '_dmarc.no-dmarc.test has no DMARC record'],
  [ZONES.mistypedDmarc, ['dmarc-invalid'], 'p=rejected'],
  [ZONES.laxDmarc, ['dmarc-not-enforced'], 'p=none'],
  [ZONES.laxBelow, [], 'p=reject'],
  [`news.${ZONES.laxBelow}`, ['dmarc-not-enforced'], '"sp=none" lets'],
  ['unregistered.test', [], 'does not exist'],
  ['vpn.lanternworks.example', [], 'not used for mail'],
])('finds on %s: %j', async (name, keys, evidence) => {
  const result = await run(name);
  expect(raisedBy(dmarc, result)).toEqual(keys);
  expect(evidenceIn(result)).toContain(evidence);
});

it("reports a domain's problem on a sub-domain only when the domain is out of scope", async () => {
  const name = `news.${lab.domain}`;
  await lab.dns.add(name, 'MX', `10 ${lab.names.mail}`);
  const alone = { domains: [name], isOwnName: (other) => other === name };
  expect(raisedBy(dmarc, await run(name))).toEqual([]);
  expect(raisedBy(dmarc, await run(name, alone))).toEqual(['dmarc-missing']);

  await lab.dns.add(`_dmarc.${lab.domain}`, 'TXT', 'v=DMARC1; p=quarantine');
  const inheriting = await run(name, alone);
  expect(raisedBy(dmarc, inheriting)).toEqual([]);
  expect(evidenceIn(inheriting)).toContain(`follows ${lab.domain}`);
});

it('does not take SERVFAIL for a missing record', async () => {
  lab.dns.fail('servfail', { name: `_dmarc.${HEALTHY_DOMAIN}` });
  await expect(run(HEALTHY_DOMAIN)).rejects.toMatchObject({ kind: 'unavailable' });
});
