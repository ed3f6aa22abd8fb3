import { expect, it } from 'vitest';
import { useCheck } from '../../tests/lab/checking';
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

it.each([
  ['bad_gateway', 'unavailable', /status 502/],
  ['html', 'unavailable', /a web page instead of data/],
  ['throttled', 'throttled', /too many requests/],
] as const)('fails on a reply that is %s', async (mode, kind, message) => {
  lab.sources.set('rdap', mode);
  await expect(run(lab.domain)).rejects.toMatchObject({
    kind,
    message: expect.stringMatching(message),
  });
});
