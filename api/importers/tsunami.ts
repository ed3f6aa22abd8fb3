import type { ZodError } from 'zod';
import { assetValue, type SeenPort } from '../features/assets/hosts';
import type { RiskTypeKey } from '../features/risk-types/built-in';
import type { Observation } from '../features/risks/observation';
import type { Severity } from '../features/severities/severity';
import type { TextFile } from '../platform/text-files/text-file';
import { cvesIn, linkToCve } from './cves';
import { defaultSolution } from './default-solutions';
import { hostOf } from './endpoint';
import { readJsonRecords, startsAsJson } from './json-records';
import { UnreadableFile } from './report';
import type { ReportBuilder } from './report-builder';
import type { ScanFormat } from './scan-format';
import { storableLine, storableTime } from './storable';
import {
  tsunamiFinding,
  tsunamiResults,
  type TsunamiEndpoint,
  type TsunamiFinding,
  type TsunamiService,
} from './tsunami-result';

type Vulnerability = TsunamiFinding['vulnerability'];
type Sighting = Pick<Observation, 'host' | 'port' | 'severity' | 'seenAt'>;

const SEVERITY_BY_WORD = new Map<string, Severity>([
  ['CRITICAL', 'critical'],
  ['HIGH', 'high'],
  ['MEDIUM', 'medium'],
  ['LOW', 'low'],
  ['MINIMAL', 'informational'],
  ['SEVERITY_UNSPECIFIED', 'informational'],
]);

/** Tsunami writes the status first, but a tool that sorts or rewrites the file may not. */
const FIRST_KEY =
  /^\{\s*"(scan(Status|Findings|StartTimestamp|Duration)|fullDetectionReports|reconnaissanceReport|targetAlive)"\s*:/;

function hostAt(endpoint: TsunamiEndpoint | undefined): string | undefined {
  return hostOf(endpoint?.hostname?.name) ?? hostOf(endpoint?.ipAddress?.address);
}

function portOf(service: TsunamiService | undefined): SeenPort | undefined {
  const number = service?.networkEndpoint.port?.portNumber;
  if (!service || !number) return undefined;
  const { transportProtocol, serviceName, software, versionSet } = service;
  const version = versionSet?.versions[0]?.fullVersionString ?? '';
  return {
    number,
    protocol: transportProtocol === 'UDP' ? 'udp' : transportProtocol === 'SCTP' ? 'sctp' : 'tcp',
    service: serviceName,
    fingerprint: software && `${software.name} ${version}`.trim(),
  };
}

function riskTypeOf({ mainId }: Vulnerability, cves: string[]): RiskTypeKey {
  if (/WEAK_CREDENTIAL|DEFAULT_CREDENTIAL/i.test(mainId.value)) return 'weak-credentials';
  const isExposure = /EXPOSED|UNAUTHENTICATED|UNFINISHED|READ_ONLY_PORT/i.test(mainId.value);
  return isExposure && cves.length === 0 ? 'exposed-service' : 'known-vulnerability';
}

function detailsOf({ additionalDetails }: Vulnerability): string[] {
  return additionalDetails.flatMap(({ description, textData, credential, credentials }) => {
    const accounts = [...(credential ? [credential] : []), ...(credentials?.credential ?? [])];
    const logins = accounts.map(({ username }) => `Account: ${username} (password withheld)`);
    return [description, textData?.text ?? '', ...logins].filter(Boolean);
  });
}

function observationOf(vulnerability: Vulnerability, sighting: Sighting): Observation {
  const { mainId, relatedId, title, description, recommendation, cvssV3 } = vulnerability;
  const ids = [mainId, ...relatedId];
  // Most detectors spell the id CVE_2021_41773. Prose also mentions related flaws, so it comes last.
  const identified = cvesIn(ids.map(({ value }) => value.replaceAll('_', '-')).join(' '));
  const cves = identified.length > 0 ? identified : cvesIn(title);
  const riskType = riskTypeOf(vulnerability, cves);
  const place = assetValue(sighting.host, sighting.port);
  return {
    ...sighting,
    rule: `tsunami:${mainId.value}`,
    cves,
    name: title || mainId.value,
    riskType,
    checkName: mainId.value,
    writeUp: {
      description: description || `Tsunami reported ${mainId.value}. It has no description.`,
      solution: recommendation || defaultSolution(riskType),
      affected_areas: [place],
      external_links: [...ids.map(({ link }) => link), ...cves.map(linkToCve)],
      additional_information: [
        { label: 'Published by', value: mainId.publisher },
        { label: 'CVSS score', value: cvssV3 },
      ],
    },
    evidence: {
      module_output: [
        `Tsunami found ${mainId.value} at ${place}.`,
        ...detailsOf(vulnerability),
      ].join('\n'),
      requests_responses: [],
    },
  };
}

function faultIn({ issues }: ZodError): string {
  const field = issues[0]?.path.join('.');
  return field ? `Its ${field} is missing or not valid.` : 'It is not an object.';
}

/** Returns why the finding is rejected, if it is. */
function readFinding(
  value: unknown,
  seenAt: string | null,
  report: ReportBuilder,
): string | undefined {
  const { data: finding, error } = tsunamiFinding.safeParse(value);
  if (!finding) return `It is not a Tsunami finding. ${faultIn(error)}`;
  const { networkService, targetInfo, vulnerability } = finding;
  const host = hostAt(networkService?.networkEndpoint) ?? hostAt(targetInfo?.networkEndpoints[0]);
  if (!host) return 'The finding names no host.';
  const severity = SEVERITY_BY_WORD.get(vulnerability.severity);
  if (!severity)
    return `"${storableLine(vulnerability.severity, 80)}" is not a severity of Tsunami's.`;
  const open = portOf(networkService);
  const port = open ? { number: open.number, protocol: open.protocol } : null;
  report.addHost({ host, seenAt, ports: open ? [open] : [] });
  report.addObservation(observationOf(vulnerability, { host, port, severity, seenAt }));
  return undefined;
}

async function read(file: TextFile, report: ReportBuilder): Promise<void> {
  for await (const record of readJsonRecords(file)) {
    if ('reason' in record) throw new UnreadableFile(record.reason);
    const { data: results, error } = tsunamiResults.safeParse(record.value);
    if (!results) throw new UnreadableFile(`It is not a Tsunami scan. ${faultIn(error)}`);
    const seenAt = storableTime(Date.parse(results.scanStartTimestamp));
    for (const finding of results.scanFindings) {
      const row = report.countRecord();
      const reason = readFinding(finding, seenAt, report);
      if (reason) report.reject(row, reason);
    }

    const tested = new Map<string, SeenPort[]>();
    for (const service of results.reconnaissanceReport?.networkServices ?? []) {
      const [host, port] = [hostAt(service.networkEndpoint), portOf(service)];
      if (host && port) tested.set(host, [...(tested.get(host) ?? []), port]);
    }
    for (const [host, ports] of tested) {
      report.addHost({ host, seenAt, ports });
      if (results.scanStatus !== 'SUCCEEDED') continue;
      // The file does not say which other ports were tried.
      const ranges = ports.map(({ number, protocol }) => ({ protocol, from: number, to: number }));
      report.addCoverage({ host, scannedAt: seenAt, ports: ranges, openPorts: [] });
    }
  }
}

export const tsunami: ScanFormat = {
  name: 'tsunami',
  description: 'Tsunami JSON (--scan-results-local-output-format=JSON)',
  recognises: (head) => startsAsJson(head) && FIRST_KEY.test(head),
  read,
};
