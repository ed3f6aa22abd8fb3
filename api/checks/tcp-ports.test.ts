import { expect, it, vi } from 'vitest';
import { useCheck, valuesIn } from '../../tests/lab/checking';
import { contextIn } from '../../tests/lab/context';
import { isFree } from '../../tests/lab/network';
import { COMMON_PORTS, LIKELY_PORTS } from './ports/likely-ports';
import { tcpPorts } from './tcp-ports';

const { lab, run } = useCheck(tcpPorts);

const identities = ({ found }) =>
  found.map(({ port, facts }) => [
    port.number,
    port.service,
    port.fingerprint,
    facts?.banner.is_tls,
  ]);

/** A firewall cannot be set up without privileges, so these tests script what the knocks hear. */
function behindFirewall(stateOf: (port: number, attempt: number) => string | undefined) {
  const { outbound } = contextIn(lab);
  const knock = outbound.knock.bind(outbound);
  const attempts = new Map<number, number>();
  vi.spyOn(outbound, 'knock').mockImplementation(async (host, ports, timeoutMs) => {
    const states = await knock(host, ports, timeoutMs);
    for (const port of ports) attempts.set(port, (attempts.get(port) ?? 0) + 1);
    return ports.map((port, index) => stateOf(port, attempts.get(port)) ?? states[index]);
  });
  return outbound;
}

it('tells FTP, HTTP and HTTPS apart on ports that say nothing of them', async () => {
  const { ftp, otherHttp, otherHttps } = lab.ports;
  const nginx = expect.stringMatching(/^nginx \d+\.\d+\.\d+$/);
  expect(identities(await run(lab.addresses.backOffice))).toEqual([
    [ftp, 'ftp', 'vsftpd 3.0.3', false],
    [otherHttp, 'http', nginx, false],
    [otherHttps, 'https', nginx, true],
  ]);
});

it('lists a silent port, without guessing its service', async () => {
  expect(identities(await run(lab.addresses.vpn))).toEqual([
    [lab.ports.ssh, 'ssh', 'OpenSSH 9.2p1', false],
    [lab.ports.silent, undefined, undefined, undefined],
  ]);
});

it('leaves the date out of a banner', async () => {
  const [{ port, facts }] = (await run(lab.addresses.mail)).found;
  expect(port).toMatchObject({ service: 'smtp', fingerprint: 'Exim 4.96' });
  expect(facts.banner.text).toBe(`220 ${lab.names.mail} ESMTP Exim 4.96`);
});

it('sees a port open and close, also one that is no longer on the list', async () => {
  const { spare: address } = lab.addresses;
  const { spare: port, otherSpare } = lab.ports;
  const known = [{ type: 'port' as const, value: `${address}:${port}`, port }];
  await lab.openPort(address, port, '+OK Dovecot ready.\r\n');
  const narrowed = { known, variables: { SCAN_PORTS: String(otherSpare) } };
  expect(identities(await run(address, narrowed))).toEqual([[port, 'pop3', 'Dovecot', false]]);
  await lab.closePort(address, port);
  expect(await run(address, { known })).toEqual({ found: [] });
});

it('cannot check a host that answers on no port', async () => {
  const outbound = behindFirewall(() => 'silent');
  await expect(run(lab.addresses.mail, { outbound })).rejects.toThrow(/answered on no port/);
});

it('tries a known port again before it counts as closed', async () => {
  const { mail } = lab.addresses;
  const { smtp } = lab.ports;
  const known = [{ type: 'port' as const, value: `${mail}:${smtp}`, port: smtp }];
  const silentFor = (tries) =>
    behindFirewall((port, attempt) => (port === smtp && attempt <= tries ? 'silent' : undefined));
  expect(valuesIn(await run(mail, { known, outbound: silentFor(1) }))).toEqual([known[0].value]);
  expect(await run(mail, { known, outbound: silentFor(2) })).toEqual({ found: [] });
});

it('reports a host that accepts every port as a gap', async () => {
  const address = lab.addresses.sister;
  const ports = [];
  for (let port = 12_000; ports.length < 30; port += 1)
    if (await isFree(address, port)) ports.push(port);
  for (const port of ports) await lab.openPort(address, port);
  const result = await run(address, { variables: { SCAN_PORTS: ports.join(',') } });
  expect(result).toEqual({ found: [], gap: expect.stringContaining('on 30 of 30 ports') });
});

it('sends nothing to an address that is not allowed', async () => {
  const variables = { ALLOW_CIDRS: '' };
  await expect(run(lab.addresses.cloudflare, { variables })).rejects.toMatchObject({
    kind: 'forbidden',
  });
  expect(lab.trespasses()).toEqual([]);
});

it('has about a thousand likely ports, the common ones among them', () => {
  expect(LIKELY_PORTS.length).toBeGreaterThan(950);
  expect(LIKELY_PORTS.length).toBeLessThan(1100);
  expect(LIKELY_PORTS).toEqual(expect.arrayContaining(COMMON_PORTS));
});
