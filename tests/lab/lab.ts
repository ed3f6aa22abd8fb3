import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createAuthority } from './certificates';
import { startDns } from './dns';
import { addressesOf, DOMAIN, NAMES, rangeOf, SHAPED_DOMAIN, WILDCARD_SHAPE } from './estate';
import { claimNetwork } from './network';
import { startNginx } from './nginx';
import { forbiddenPortsOf, publishedOf, recordsOf, sitesOf, tcpPortsOf } from './plan';
import { plantedIn } from './planted';
import { startSources } from './sources';
import { TcpPorts, type Greeting } from './tcp';
import { faultRecordsOf, withFaultRegistrations, ZONES } from './zone-faults';

export type Lab = Awaited<ReturnType<typeof assemble>>;

async function assemble(closers: (() => Promise<void>)[], stop: () => Promise<void>) {
  const folder = await mkdtemp(join(tmpdir(), 'parapet-lab-'));
  closers.push(() => rm(folder, { recursive: true, force: true }));
  const network = await claimNetwork();
  closers.push(network.release);
  const shapes = { [SHAPED_DOMAIN]: WILDCARD_SHAPE };
  const dns = await startDns(
    folder,
    network,
    [...recordsOf(network), ...faultRecordsOf()],
    shapes,
    [ZONES.openTransfer],
  );
  closers.push(dns.stop);
  const authority = await createAuthority(folder);
  const nginx = await startNginx(folder, sitesOf(network));
  closers.push(nginx.stop);
  const sources = await startSources(network, withFaultRegistrations(publishedOf(network)));
  closers.push(sources.stop);
  const tcp = new TcpPorts();
  closers.push(() => tcp.stop());
  for (const { address, port, greeting } of tcpPortsOf(network)) {
    await tcp.open(address, port, greeting);
  }

  const contacts = () => [...tcp.contacts, ...nginx.contacts()];
  const forbidden = forbiddenPortsOf(network);
  return {
    /** The environment that points Parapet at the lab, and at nothing else. */
    variables: {
      OFFLINE: '1',
      DNS_SERVERS: dns.server,
      ALLOW_CIDRS: `${network.at(0)}/24,::1/128`,
      SCAN_DNS_PORT: String(network.ports.dns),
      SCAN_PORTS: network.scanPorts,
      SCAN_HTTP_PORT: String(network.ports.http),
      SCAN_HTTPS_PORT: String(network.ports.https),
      EXTRA_ROOTS_PATH: authority.certificate,
      ...sources.variables,
    },
    domain: DOMAIN,
    range: rangeOf(network),
    names: NAMES,
    addresses: addressesOf(network),
    /** `spare` and `otherSpare` are scanned, and closed everywhere. */
    ports: network.ports,
    ...plantedIn(network),
    dns,
    sources,
    /** The certificate authority that `variables` makes Parapet trust. */
    authority,
    openPort: (address: string, port: number, greeting?: Greeting) =>
      tcp.open(address, port, greeting),
    /** For any port but nginx's. */
    closePort: (address: string, port: number) => tcp.close(address, port),
    /** Every connection to a plain TCP port so far, and every request to nginx. */
    contacts,
    /** The connections to ports of CDNs and third parties, which only a port scan would make. */
    trespasses: () =>
      tcp.contacts.filter((contact) =>
        forbidden.some(({ address, port }) => address === contact.address && port === contact.port),
      ),
    /** For servers that a test adds: a folder for their files, and a way to end with the lab. */
    folder,
    onStop: (close: () => Promise<void>) => void closers.push(close),
    stop,
  };
}

/** A small company's presence on the internet, all on loopback. Several labs can run at once. */
export async function startLab(): Promise<Lab> {
  const closers: (() => Promise<void>)[] = [];
  async function stop() {
    for (const close of closers.splice(0).reverse()) await close();
  }
  try {
    return await assemble(closers, stop);
  } catch (error) {
    await stop();
    throw error;
  }
}
