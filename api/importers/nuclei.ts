import { stripVTControlCharacters } from 'node:util';
import type { SeenPort } from '../features/assets/hosts';
import type { Observation } from '../features/risks/observation';
import type { Severity } from '../features/severities/severity';
import type { TextFile } from '../platform/text-files/text-file';
import { parseEndpoint, portNumberOf, type Endpoint } from './endpoint';
import { holdsJson, readJsonRecords } from './json-records';
import { nucleiFinding } from './nuclei-finding';
import { nucleiResult, type NucleiResult } from './nuclei-result';
import type { ReportBuilder } from './report-builder';
import type { ScanFormat } from './scan-format';
import { storableLine, storableTime } from './storable';

const SEVERITY_BY_WORD = new Map<string, Severity>([
  ['critical', 'critical'],
  ['high', 'high'],
  ['medium', 'medium'],
  ['low', 'low'],
  ['info', 'informational'],
  ['informational', 'informational'],
  ['unknown', 'informational'],
]);

/** These never connect to the host, whatever port the input named. */
const PORTLESS_TYPES = ['dns', 'whois', 'code'];

const RESULT_KEY = /"(template-id|templateID|matched-at|matcher-status)"\s*:/;
const CLEAN_RUN = /^\[\s*\]\s*$/;
const CONSOLE_LINE = /\] \[[a-z-]+\] \[(info|low|medium|high|critical|unknown)\] |^\[INF\] /m;

interface Row {
  host: string;
  seenAt: string | null;
  openPort?: SeenPort;
  finding?: Observation;
  hostAnswered: boolean;
  failed: boolean;
}

function portOf(result: NucleiResult, target: Endpoint): SeenPort | undefined {
  if (PORTLESS_TYPES.includes(result.type)) return undefined;
  const matched = parseEndpoint(result.matchedAt ?? '');
  // Some templates ask a third party about the host. That port says nothing about this one.
  const isOwn = matched?.host === target.host || matched?.host === result.ip;
  const places = isOwn ? [matched, target] : [target];
  const place = places.find((candidate) => candidate?.port) ?? parseEndpoint(result.url ?? '');
  const number = place?.port ?? portNumberOf(result.port ?? undefined);
  if (number === undefined) return undefined;
  const isUdp = result.type === 'javascript' && result.info.tags.includes('udp');
  return { number, protocol: isUdp ? 'udp' : 'tcp', service: place?.scheme };
}

/** A time without a zone is left out, because the server's own zone would be a guess. */
function timeOf({ timestamp }: NucleiResult): string | null {
  const hasZone = timestamp && /^\d{4}-\d\d-\d\d[T ][\d:.]+(Z|[+-]\d\d:?\d\d)$/.test(timestamp);
  return hasZone ? storableTime(Date.parse(timestamp)) : null;
}

function readRow(value: unknown): Row | { reason: string } {
  const { data: result } = nucleiResult.safeParse(value);
  if (!result) return { reason: 'It is not a Nuclei result with a template id and an info block.' };
  if (result.type === 'file') return { reason: 'The result is about a local file, not a host.' };

  const named = result.host || result.url || result.matchedAt;
  if (!named) return { reason: 'The result names no host.' };
  const target = parseEndpoint(named);
  if (!target) return { reason: `"${storableLine(named, 80)}" is not a host name or an address.` };

  const { host } = target;
  const seenAt = timeOf(result);
  const openPort = portOf(result, target);
  const row = { host, seenAt, hostAnswered: openPort !== undefined, failed: Boolean(result.error) };
  if (!result.isMatch) return row;

  const word = result.info.severity?.trim().toLowerCase() || 'unknown';
  const severity = SEVERITY_BY_WORD.get(word);
  if (!severity) return { reason: `"${storableLine(word, 80)}" is not a severity of Nuclei's.` };
  const port = openPort ? { number: openPort.number, protocol: openPort.protocol } : null;
  return { ...row, openPort, finding: nucleiFinding(result, { host, port, severity, seenAt }) };
}

async function read(file: TextFile, report: ReportBuilder): Promise<void> {
  // DNS templates match on a host that is down, so only an answer on a port shows it was tested.
  const answered = new Set<string>();
  const failed = new Set<string>();
  // Dated from its first result, a part of a scan is never later than the whole of it.
  let scannedAt: string | null = null;

  for await (const record of readJsonRecords(file)) {
    report.countRecord();
    const row = 'value' in record ? readRow(record.value) : record;
    if ('reason' in row) {
      report.reject(record.row, row.reason);
      continue;
    }
    const { host, seenAt, openPort, finding } = row;
    report.addHost({ host, seenAt, ports: openPort ? [openPort] : [] });
    if (finding) report.addObservation(finding);
    if (seenAt && (!scannedAt || seenAt < scannedAt)) scannedAt = seenAt;
    if (row.hostAnswered) answered.add(host);
    if (row.failed) failed.add(host);
  }

  for (const host of answered) {
    if (!failed.has(host)) report.addCoverage({ host, scannedAt, ports: null, openPorts: [] });
  }
}

export const nuclei: ScanFormat = {
  name: 'nuclei',
  description: 'Nuclei JSON lines (-jsonl) or JSON (-json-export)',
  recognises: (head) => CLEAN_RUN.test(head) || (holdsJson(head) && RESULT_KEY.test(head)),
  adviceFor: (head) =>
    CONSOLE_LINE.test(stripVTControlCharacters(head))
      ? "This is Nuclei's console text. Run Nuclei with -jsonl -o FILE, or with -json-export FILE."
      : undefined,
  read,
};
