import { isIP } from 'node:net';
import { z } from 'zod';
import type { Port, SeenPort } from '../features/assets/hosts';
import { hostOf, portNumberOf } from './endpoint';
import { storableTime } from './storable';
import { childOf, childrenOf, type XmlElement } from './xml-elements';

export interface NmapService {
  name: string;
  product: string;
  version: string;
  cpes: string[];
  /** `port-number` means that Nmap only looked the name up in its table of ports. */
  knownBy: 'probe' | 'port-number' | 'nothing';
}

export interface NmapPort {
  port: Port;
  state: string;
  service: NmapService;
  scripts: XmlElement[];
}

/** Where and when a finding was seen. */
export interface NmapPlace {
  host: string;
  port: Port | null;
  seenAt: string | null;
}

export const nmapProtocol = z.enum(['tcp', 'udp', 'sctp']);

export function timeOf(epochSeconds: string | undefined): string | null {
  return storableTime(Number(epochSeconds) * 1000);
}

export function addressOf(host: XmlElement): string | undefined {
  const element = childrenOf(host, 'address').find(
    ({ attributes }) => attributes.addrtype !== 'mac',
  );
  const address = hostOf(element?.attributes.addr);
  return address && isIP(address) ? address : undefined;
}

/** The names that the scan was aimed at. A PTR name usually belongs to the hosting provider. */
export function targetNamesOf(host: XmlElement): string[] {
  return childrenOf(childOf(host, 'hostnames'), 'hostname')
    .filter(({ attributes }) => attributes.type === 'user')
    .flatMap(({ attributes }) => hostOf(attributes.name) ?? []);
}

function knownBy(name: string, method: string | undefined): NmapService['knownBy'] {
  // The connection was closed unanswered, which some firewalls do on every port.
  if (name === 'tcpwrapped') return 'nothing';
  const isIdentified = method === 'probed' && !['', 'unknown', 'ssl'].includes(name);
  return isIdentified ? 'probe' : 'port-number';
}

function serviceOf(element: XmlElement | undefined): NmapService {
  const { name = '', product = '', version = '', method } = element?.attributes ?? {};
  const cpes = childrenOf(element, 'cpe').map((cpe) => cpe.text.trim());
  const isHttps = name === 'http' && element?.attributes.tunnel === 'ssl';
  return { name: isHttps ? 'https' : name, product, version, cpes, knownBy: knownBy(name, method) };
}

/** Undefined for what is sound but is no port: an IP protocol from `-sO`, or port 0. */
export function readPort(element: XmlElement): NmapPort | { reason: string } | undefined {
  const { portid, protocol: written } = element.attributes;
  if (written === 'ip' || portid === '0') return undefined;
  const number = portNumberOf(portid);
  if (!number) return { reason: 'The port number is not between 1 and 65535.' };
  const { data: protocol } = nmapProtocol.safeParse(written);
  if (!protocol) return { reason: `The protocol of port ${number} is not tcp, udp or sctp.` };
  const state = childOf(element, 'state')?.attributes.state;
  if (!state) return { reason: `Port ${number} has no state.` };
  return {
    port: { number, protocol },
    state,
    service: serviceOf(childOf(element, 'service')),
    scripts: childrenOf(element, 'script'),
  };
}

export function seenPortOf({ port, service }: NmapPort): SeenPort {
  const isNamed = service.knownBy !== 'nothing' && service.name !== 'unknown';
  return {
    ...port,
    service: isNamed ? service.name : undefined,
    fingerprint: `${service.product} ${service.version}`.trim(),
    cpes: service.cpes.filter((cpe) => cpe.startsWith('cpe:/a:')),
  };
}

/** The text of an `elem` in a script's structured output. */
export function elemOf(table: XmlElement, key: string): string {
  const elem = childrenOf(table, 'elem').find(({ attributes }) => attributes.key === key);
  return elem?.text.trim() ?? '';
}
