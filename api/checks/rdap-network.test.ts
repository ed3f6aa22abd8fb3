import { expect, it } from 'vitest';
import { SOURCE_FAILURES, useCheck } from '../../tests/lab/checking';
import { contextIn, subjectOf } from '../../tests/lab/context';
import { rdapNetwork } from './rdap-network';

const { lab, run } = useCheck(rdapNetwork);

it('reads the network of an address, and takes its country for the location', async () => {
  const { vpn } = lab.addresses;
  expect((await run(vpn)).facts).toEqual({
    network: {
      name: 'TALWEG-FRA',
      owner: 'Talweg Rechenzentrum GmbH',
      first_address: vpn.replace(/\d+$/, '64'),
      last_address: vpn.replace(/\d+$/, '127'),
      country: 'DE',
      abuse_emails: ['abuse@talweg-fra.example'],
    },
    location: { country: 'DE', city: null, latitude: null, longitude: null, source: 'rdap' },
  });
});

it('reads ranges and IPv6 addresses too', async () => {
  expect((await run({ type: 'ip_range', value: lab.range })).facts.network.name).toBe(
    'LANTERNWORKS',
  );
  expect((await run('::1')).facts.network.name).toBe('HILLTOP-V6');
});

it('asks once for the addresses of one network', async () => {
  await run(lab.addresses.web);
  const asked = lab.sources.requests.length;
  expect((await run(lab.addresses.mail)).facts.network.name).toBe('HILLTOP-LON');
  expect(lab.sources.requests).toHaveLength(asked);
});

it('leaves the location to an MMDB file', async () => {
  const { facts } = await run(lab.addresses.web, { variables: { MMDB_PATH: 'places.mmdb' } });
  expect(Object.keys(facts)).toEqual(['network']);
});

it('does not take private addresses to a registry', () => {
  expect(rdapNetwork.accepts(subjectOf('192.168.1.1'), contextIn(lab).settings)).toBe(false);
});

it('says so when no network holds the address', async () => {
  const address = lab.addresses.web.replace(/\d+$/, '195');
  expect(await run(address)).toEqual({ gap: `No registry has a record of ${address}.` });
});

it.each(SOURCE_FAILURES)('fails on a reply that is %s', async (mode, kind, message) => {
  lab.sources.set('rdap', mode);
  await expect(run(lab.addresses.cloudflare)).rejects.toMatchObject({
    kind,
    message: expect.stringMatching(message),
  });
});
