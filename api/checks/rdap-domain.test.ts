import { expect, it } from 'vitest';
import { SOURCE_FAILURES, useCheck } from '../../tests/lab/checking';
import { evidenceIn, raisedBy } from '../../tests/lab/raised';
import { HEALTHY_DOMAIN, ZONES } from '../../tests/lab/zone-faults';
import { rdapDomain } from './rdap-domain';

const { lab, run } = useCheck(rdapDomain);

it("reads the registration of a name's registrable domain, through a redirect", async () => {
  expect(await run(lab.names.www)).toEqual({
    facts: {
      registration: {
        registrar: 'Lab Registrar Ltd',
        registered_at: '2014-03-09T10:00:00.000Z',
        expires_at: '2034-03-09T10:00:00.000Z',
        name_servers: [lab.names.thirdPartyDns],
        abuse_emails: ['abuse@registrar.example'],
      },
    },
  });
});

it('says so when there is no registry or no record, and reads the bootstrap once', async () => {
  expect(await run('lanternworks.invalid')).toEqual({
    gap: 'The registry of .invalid publishes no RDAP service.',
  });
  expect(await run('unsold.test')).toEqual({ gap: 'The registry has no record of unsold.test.' });
  expect(lab.sources.requests.filter(({ path }) => path === '/dns.json')).toHaveLength(1);
});

it('holds a server from the bootstrap to the destination policy', async () => {
  await expect(run(lab.domain, { variables: { ALLOW_CIDRS: '' } })).rejects.toMatchObject({
    kind: 'forbidden',
  });
});

it.each(SOURCE_FAILURES)('fails on a reply that is %s', async (mode, kind, message) => {
  lab.sources.set('rdap', mode);
  await expect(run(lab.domain)).rejects.toMatchObject({
    kind,
    message: expect.stringMatching(message),
  });
});

it.each([
  [HEALTHY_DOMAIN, [], '2034-03-09'],
  [ZONES.expiring, ['domain-expiring'], 'expiry date of expiring.test'],
  [ZONES.expired, ['domain-expired'], 'expiry date of expired.test'],
  [`shop.${ZONES.expired}`, ['domain-expired'], 'expiry date of expired.test'],
])('finds on %s: %j', async (name, keys, evidence) => {
  const result = await run(name);
  expect(raisedBy(rdapDomain, result)).toEqual(keys);
  expect(evidenceIn(result)).toContain(evidence);
});

it('believes a lapsed status over a date in the future', async () => {
  lab.sources.published.registrations[ZONES.lame] = { status: 'redemption period' };
  expect(raisedBy(rdapDomain, await run(ZONES.lame))).toEqual(['domain-expired']);
});

it('warns no earlier than staff have set', async () => {
  expect(raisedBy(rdapDomain, await run(ZONES.expiring, { tuning: { warning_days: 1 } }))).toEqual(
    [],
  );
});
