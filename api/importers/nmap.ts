import type { Coverage, Observation } from '../features/risks/observation';
import type { TextFile } from '../platform/text-files/text-file';
import { exposedServiceFinding } from './exposed-service';
import { scannedRangesOf, testedOn, type PortRange } from './nmap-coverage';
import {
  addressOf,
  readPort,
  seenPortOf,
  targetNamesOf,
  timeOf,
  type NmapPlace,
  type NmapPort,
} from './nmap-host';
import { vulnersFindings } from './nmap-vulners';
import { vulnsFindings } from './nmap-vulns';
import type { ReportBuilder } from './report-builder';
import type { ScanFormat } from './scan-format';
import { childOf, childrenOf, readXmlElements, xmlRootOf, type XmlElement } from './xml-elements';

const PATHS = ['/nmaprun/scaninfo', '/nmaprun/host', '/nmaprun/runstats/finished'];

/**
 * Hosts share one list of ranges, unless undecided UDP ports give them their own. Past this many
 * such ranges, further hosts go uncovered, which resolves less but cannot exhaust memory.
 */
const MAX_OWN_RANGES = 10_000_000;

function findingsOn({ port, service, scripts }: NmapPort, onHost: NmapPlace): Observation[] {
  const place = { ...onHost, port };
  const scripted = scripts.flatMap((script) =>
    script.attributes.id === 'vulners'
      ? vulnersFindings(script, service, place)
      : vulnsFindings(script, place),
  );
  if (service.knownBy === 'nothing') return scripted;
  const exposed = exposedServiceFinding(place, service.knownBy === 'probe' ? service : undefined);
  return exposed ? [exposed, ...scripted] : scripted;
}

function readPorts(elements: XmlElement[], report: ReportBuilder): NmapPort[] {
  const ports: NmapPort[] = [];
  for (const element of elements) {
    const row = report.countRecord();
    const port = readPort(element);
    if (port && 'reason' in port) report.reject(row, port.reason);
    else if (port) ports.push(port);
  }
  return ports;
}

function rejectHost(portCount: number, report: ReportBuilder): void {
  // A host without ports is no record, but to drop it unmentioned would hide the damage.
  for (let left = Math.max(portCount, 1); left > 0; left -= 1) {
    report.reject(report.countRecord(), 'The host has no valid IP address.');
  }
}

function readHost(
  element: XmlElement,
  scanned: PortRange[],
  report: ReportBuilder,
): Coverage | undefined {
  const portElements = childrenOf(childOf(element, 'ports'), 'port');
  // Masscan writes this format too, but lists only hosts that answered and gives them no status.
  const isUp = (childOf(element, 'status')?.attributes.state ?? 'up') === 'up';
  const host = addressOf(element);
  if (isUp && !host) {
    rejectHost(portElements.length, report);
    return undefined;
  }
  const ports = readPorts(portElements, report);
  if (!isUp || !host) return undefined;

  const seenAt = timeOf(element.attributes.endtime ?? element.attributes.starttime);
  const open = ports.filter(({ state }) => state === 'open');
  report.addHost({ host, seenAt, ports: open.map(seenPortOf) });
  for (const name of targetNamesOf(element)) report.addAlias(name, seenAt);

  const place = { host, port: null, seenAt };
  const hostScripts = childrenOf(childOf(element, 'hostscript'), 'script');
  const findings = [
    ...open.flatMap((port) => findingsOn(port, place)),
    ...hostScripts.flatMap((script) => vulnsFindings(script, place)),
  ];
  for (const finding of findings) report.addObservation(finding);

  const tested = testedOn(element, ports, scanned);
  return tested && { host, scannedAt: seenAt, ...tested };
}

async function read(file: TextFile, report: ReportBuilder): Promise<void> {
  const protocols = new Set<string | undefined>();
  let scanned: PortRange[] = [];
  let ownRanges = 0;
  const covered: Coverage[] = [];
  let succeeded = false;

  for await (const element of readXmlElements(file, PATHS)) {
    if (element.name === 'scaninfo') {
      const ranges = scannedRangesOf(element);
      const protocol = ranges[0]?.protocol;
      if (!protocols.has(protocol)) scanned = [...scanned, ...ranges];
      protocols.add(protocol);
    } else if (element.name === 'host') {
      const coverage = readHost(element, ownRanges < MAX_OWN_RANGES ? scanned : [], report);
      if (coverage) covered.push(coverage);
      if (coverage?.ports && coverage.ports !== scanned) ownRanges += coverage.ports.length;
    } else {
      // Old versions have no `exit` attribute, and wrote this element only on success.
      succeeded = (element.attributes.exit ?? 'success') === 'success';
    }
  }
  if (succeeded) covered.forEach((coverage) => report.addCoverage(coverage));
}

function adviceFor(head: string): string | undefined {
  const fix = 'Run Nmap with -oX FILE, or send the .xml file that -oA wrote.';
  if (/^Host: \S+ \(.{0,255}\)\s+(Status|Ports): /m.test(head)) {
    return `This is Nmap's grepable output (-oG), not its XML. ${fix}`;
  }
  if (/^(# Nmap \d|Starting Nmap \d|Nmap scan report for )/m.test(head)) {
    return `This is Nmap's normal text output, not its XML. ${fix}`;
  }
  return undefined;
}

export const nmap: ScanFormat = {
  name: 'nmap',
  description: 'Nmap XML (-oX)',
  recognises: (head) => xmlRootOf(head) === 'nmaprun',
  adviceFor,
  read,
};
