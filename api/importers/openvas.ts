import { severityOfCvss, type Severity } from '../features/severities/severity';
import type { TextFile } from '../platform/text-files/text-file';
import { cvesIn } from './cves';
import { timeIn } from './dates';
import { hostOf } from './endpoint';
import type { ReportBuilder } from './report-builder';
import type { Cell, ScanFormat, TableFormat } from './scan-format';
import { observationOf, portNamed, quoted, severityNamed } from './tool-finding';
import {
  childOf,
  childrenOf,
  readXmlElements,
  textOf,
  xmlRootOf,
  type XmlElement,
} from './xml-elements';

/** A download wraps the report in a second one, and the protocol's reply wraps it again. */
const REPORTS = ['/report', '/report/report', '/get_reports_response/report/report'];
const PARTS = [
  'results/result',
  'scan_run_status',
  'scan_start',
  'filters/term',
  'result_count/critical',
  'host/ip',
  'errors/error',
];

const LEVELS: Record<string, Severity[]> = {
  c: ['critical'],
  h: ['high'],
  m: ['medium'],
  l: ['low'],
  g: ['informational'],
};

/** Reads a result by the headings of the CSV. */
function readResult(cell: Cell, report: ReportBuilder): string | undefined {
  const name = hostOf(cell('Hostname'));
  const host = hostOf(cell('IP')) ?? name;
  const port = portNamed(cell('Port'), cell('Port Protocol'));
  const [test, threat] = [cell('NVT OID') || cell('NVT Name'), cell('Severity')];
  const score = Number.parseFloat(cell('CVSS').replace(',', '.'));
  if (!host) return `${quoted(cell('IP'))} is not an address, and the result has no host name.`;
  if (port === undefined) return `${quoted(cell('Port'))} is not a port.`;
  if (!test) return 'It names no test.';
  const isNoFinding = score < 0 || /^(false positive|error|debug)$/i.test(threat);
  const severity = score <= 10 ? severityOfCvss(score) : severityNamed(threat);
  if (!severity && !isNoFinding) return 'It has neither a score nor a severity.';
  const seenAt = timeIn(cell('Timestamp'));
  report.addHost({ host, seenAt, ports: port ? [port] : [] });
  if (name?.includes('.')) report.addAlias(name, seenAt);
  if (!severity || isNoFinding) return undefined;
  report.addObservation(
    observationOf('openvas', {
      ...{ host, port, severity, seenAt, test },
      name: cell('NVT Name'),
      cves: cvesIn(cell('CVEs')),
      description: [cell('Summary'), cell('Vulnerability Insight'), cell('Impact')],
      solution: cell('Solution'),
      output: cell('Specific Result'),
      references: cell('Other References'),
      details: {
        'CVSS score': score > 0 ? score.toFixed(1) : '',
        'Quality of detection': cell('QoD') && `${cell('QoD')}%`,
        Affects: cell('Affected Software/OS'),
      },
    }),
  );
  return undefined;
}

function cellOf(result: XmlElement): Cell {
  const test = childOf(result, 'nvt');
  const tags = new Map(
    textOf(test, 'tags')
      .split(/\|(?=\w+=)/)
      .map((tag) => [tag.split('=', 1)[0], tag.slice(tag.indexOf('=') + 1).trim()]),
  );
  const references = (type: string): string =>
    childrenOf(childOf(test, 'refs'), 'ref')
      .flatMap(({ attributes }) =>
        attributes.type?.toLowerCase() === type ? (attributes.id ?? []) : [],
      )
      .join(' ');
  // Old versions write "http (80/tcp)".
  const [, port, protocol] = /^(?:[^(]*\()?([^/]*)\/?(\w*)/.exec(textOf(result, 'port')) ?? [];
  const values: Record<string, string | undefined> = {
    IP: textOf(result, 'host'),
    Hostname: textOf(result, 'host', 'hostname'),
    Port: port,
    'Port Protocol': protocol,
    CVSS: textOf(result, 'severity') || textOf(test, 'cvss_base'),
    Severity: textOf(result, 'threat'),
    QoD: textOf(result, 'qod', 'value'),
    'NVT OID': test?.attributes.oid,
    'NVT Name': textOf(test, 'name') || textOf(result, 'name'),
    Timestamp: textOf(result, 'creation_time'),
    CVEs: `${references('cve')} ${textOf(test, 'cve')}`,
    Summary: tags.get('summary'),
    'Vulnerability Insight': tags.get('insight'),
    Impact: tags.get('impact'),
    'Affected Software/OS': tags.get('affected'),
    Solution: textOf(test, 'solution') || tags.get('solution'),
    'Specific Result': textOf(result, 'description'),
    'Other References': `${references('url')} ${textOf(test, 'xref')}`,
  };
  return (heading) => values[heading] ?? '';
}

/** The severities of which the export leaves nothing out. None when it is paged or searched. */
function severitiesUnder(filter: string, results: number, hasCritical: boolean): Severity[] {
  const terms = filter.split(/\s+/).filter(Boolean);
  const valueOf = (key: string): string | undefined =>
    terms.find((term) => term.startsWith(`${key}=`))?.slice(key.length + 1);
  const rows = Number(valueOf('rows') ?? -1);
  const isHarmless =
    /^(apply_overrides|levels|rows|min_qod|first|sort|sort-reverse|notes|overrides|autofp|timezone|result_hosts_only)=/;
  const isWhole =
    (rows === -1 || results < rows) &&
    (valueOf('first') ?? '1') === '1' &&
    Number(valueOf('min_qod') ?? 70) <= 70;
  if (!isWhole || !terms.every((term) => isHarmless.test(term))) return [];
  const levels = valueOf('levels') ?? 'chmlg';
  // In versions with no critical level, "high" reaches to 10.
  const letters = new Set(hasCritical ? levels : levels.replace('h', 'ch'));
  return [...letters].flatMap((letter) => LEVELS[letter] ?? []);
}

async function read(file: TextFile, report: ReportBuilder): Promise<void> {
  const facts = new Map<string, string>();
  const [scanned, failed] = [new Set<string | undefined>(), new Set<string | undefined>()];
  let results = 0;
  const paths = REPORTS.flatMap((root) => PARTS.map((part) => `${root}/${part}`));
  for await (const element of readXmlElements(file, [...paths, '/get_results_response/result'])) {
    if (element.name === 'result') {
      results += 1;
      report.take(undefined, readResult(cellOf(element), report));
      scanned.add(hostOf(textOf(element, 'host')));
    } else if (element.name === 'ip') scanned.add(hostOf(textOf(element)));
    else if (element.name === 'error') failed.add(hostOf(textOf(element, 'host')));
    else facts.set(element.name, textOf(element));
  }
  const scannedAt = timeIn(facts.get('scan_start'));
  const severities = severitiesUnder(facts.get('term') ?? '', results, facts.has('critical'));
  if (facts.get('scan_run_status') !== 'Done' || !scannedAt || severities.length === 0) return;
  for (const host of scanned) {
    if (host && !failed.has(host))
      report.addCoverage({ host, scannedAt, ports: null, openPorts: [], severities });
  }
}

export const openvas: ScanFormat = {
  name: 'openvas',
  description: 'OpenVAS or Greenbone XML',
  recognises(head) {
    const root = xmlRootOf(head) ?? '';
    const isOurs = /<(nvt |scan_run_status>|gmp>|omp>|report_format)/.test(head);
    return /^get_(reports|results)_response$/.test(root) || (root === 'report' && isOurs);
  },
  read,
};

export const openvasCsv: TableFormat = {
  name: 'openvas',
  description: 'OpenVAS or Greenbone CSV',
  required: [['IP', 'Hostname'], ['NVT Name'], ['CVSS', 'Severity']],
  reader: () => readResult,
};
