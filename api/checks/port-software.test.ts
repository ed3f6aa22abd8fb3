import { expect, it } from 'vitest';
import { useCheck } from '../../tests/lab/checking';
import { portSoftware } from './port-software';

const { lab, run } = useCheck(portSoftware);

function portWith(text: string) {
  const facts = { banner: { text, is_tls: false } };
  return { type: 'port' as const, value: `${lab.addresses.vpn}:22`, port: 22, facts };
}

it('names the product and version in a banner', async () => {
  const { found } = await run(portWith('SSH-2.0-OpenSSH_9.2p1 Debian-2'));
  expect(found).toMatchObject([
    {
      value: `OpenSSH on ${lab.addresses.vpn}:22`,
      relation: 'runs',
      facts: { software: { name: 'OpenSSH', version: '9.2p1', category: 'Remote access' } },
    },
  ]);
});

it.each(['220 mail.example ESMTP', 'HTTP/1.1 200 OK\nServer: Dovecot'])(
  'finds nothing in %j',
  async (text) => {
    expect(await run(portWith(text))).toEqual({ found: [] });
  },
);
