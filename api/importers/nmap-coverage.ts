import type { Coverage } from '../features/risks/observation';
import { EXPOSED_SERVICE_CHECK } from './exposed-service';
import { nmapProtocol, type NmapPort } from './nmap-host';
import { storableLine } from './storable';
import { childOf, childrenOf, type XmlElement } from './xml-elements';

export type PortRange = NonNullable<Coverage['ports']>[number];

/** The other scan types (ACK, FIN, idle and so on) cannot be trusted to show an open port. */
const CONCLUSIVE_SCANS = ['syn', 'connect', 'udp', 'sctpinit'];

/** UDP ports that stay silent get this state: the service may well be there. */
const UNDECIDED = 'open|filtered';

const SCRIPT_FAILURE = /^\s*ERROR\b|\(TIMEOUT\)|\(unable to test\)|^\s*Could(n't| not)\b/;

/** Reads a list such as `22,80-90`. */
export function portRangesIn(list: string, protocol: PortRange['protocol']): PortRange[] {
  return list.split(',', 65_536).flatMap((range) => {
    const [, from, to = from] = /^(\d{1,5})(?:-(\d{1,5}))?$/.exec(range) ?? [];
    return from ? [{ protocol, from: Number(from), to: Number(to) }] : [];
  });
}

export function scannedRangesOf({ attributes }: XmlElement): PortRange[] {
  const { data: protocol } = nmapProtocol.safeParse(attributes.protocol);
  if (!protocol || !CONCLUSIVE_SCANS.includes(attributes.type ?? '')) return [];
  return portRangesIn(attributes.services ?? '', protocol);
}

function checksOn({ service, scripts }: NmapPort): string[] {
  const completed = scripts
    .filter(({ attributes }) => attributes.output && !SCRIPT_FAILURE.test(attributes.output))
    .map(({ attributes }) => storableLine(attributes.id ?? ''));
  return service.knownBy === 'probe' ? [EXPOSED_SERVICE_CHECK, ...completed] : completed;
}

/** Where some UDP ports are undecided, only those listed with a clear state were tested. */
function decidedRanges(scanned: PortRange[], ports: NmapPort[]): PortRange[] {
  const decidedUdp = ports
    .filter(({ port, state }) => port.protocol === 'udp' && state !== UNDECIDED)
    .map(({ port }) => ({ protocol: port.protocol, from: port.number, to: port.number }));
  return [...scanned.filter(({ protocol }) => protocol !== 'udp'), ...decidedUdp];
}

/** What was tested on a host that is up, or undefined when its silence proves nothing. */
export function testedOn(
  host: XmlElement,
  ports: NmapPort[],
  scanned: PortRange[],
): Pick<Coverage, 'ports' | 'openPorts'> | undefined {
  const unlisted = childrenOf(childOf(host, 'ports'), 'extraports');
  const states = new Set([
    ...ports.map(({ state }) => state),
    ...unlisted.map(({ attributes }) => attributes.state),
  ]);
  // Before it had the `timedout` attribute, Nmap just left out the ports of such a host.
  const timedOut = host.attributes.timedout === 'true' || states.size === 0;
  // With -Pn every host is "up", even when the scanner's own network is down.
  const isAssumedUp = childOf(host, 'status')?.attributes.reason === 'user-set';
  const neverAnswered = isAssumedUp && !states.has('open') && !states.has('closed');
  if (timedOut || neverAnswered || scanned.length === 0) return undefined;

  return {
    ports: states.has(UNDECIDED) ? decidedRanges(scanned, ports) : scanned,
    openPorts: ports
      .filter(({ state }) => state === 'open')
      .map((open) => ({ ...open.port, checkNames: checksOn(open) })),
  };
}
