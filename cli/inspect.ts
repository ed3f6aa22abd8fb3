import { hostAndPort } from '../api/features/assets/hosts';
import { SEVERITIES } from '../api/features/severities/severity';
import { openFeed } from '../api/feeds/read-feed';
import { readScanFile } from '../api/importers/read-scan-file';
import { UnreadableFile, type RejectedRow, type ScanReport } from '../api/importers/report';
import { inspectFeed, type FeedInspection } from './inspect-feed';
import { listed, printable } from './terminal';

interface Inspection {
  format: string;
  records: number;
  hosts: string[];
  ports: string[];
  cves: string[];
  rejected: RejectedRow[];
}

const EXIT_UNREADABLE = 2;

function inspectionOf({ format, records, hosts, observations, rejected }: ScanReport): Inspection {
  const ports = hosts.flatMap(({ host, ports }) =>
    ports.map(({ number }) => hostAndPort(host, number)),
  );
  return {
    format,
    records,
    hosts: hosts.map(({ host }) => host),
    ports: [...new Set(ports)],
    cves: [...new Set(observations.flatMap(({ cves }) => cves))],
    rejected,
  };
}

function section(title: string, items: string[]): string[] {
  return [`${title}: ${items.length}`, ...listed(items)];
}

function rejections(rejected: RejectedRow[]): string[] {
  return section(
    'Rejected rows',
    rejected.map(({ row, reason }) => `row ${row}: ${reason}`),
  );
}

function findingsBySeverity({ observations }: ScanReport): string[] {
  return SEVERITIES.flatMap((severity) => {
    const found = observations.filter((observation) => observation.severity === severity);
    if (found.length === 0) return [];
    const names = new Set(found.map(({ name }) => name));
    return [`${severity}: ${found.length}`, ...listed([...names])].map((line) => `  ${line}`);
  });
}

/** Only counts: an export's rows are people's addresses and passwords. */
function leakSummaryOf({ format, records, rejected, leaks = [] }: ScanReport): string {
  const kinds = { credential: 'Credentials', stealer_log: 'Stealer logs', match: 'Other results' };
  const counts = Object.entries(kinds).map(
    ([type, title]) => `${title}: ${leaks.filter((finding) => finding.type === type).length}`,
  );
  return [`Format: ${format}`, `Records: ${records}`, ...counts, ...rejections(rejected)].join(
    '\n',
  );
}

function summaryOf(report: ScanReport): string {
  const { format, records, hosts, ports, cves, rejected } = inspectionOf(report);
  const lines = [
    `Format: ${format}`,
    `Records: ${records}`,
    ...section('Hosts', hosts),
    ...section('Open ports', ports),
    `Findings: ${report.observations.length}`,
    ...findingsBySeverity(report),
    ...section('CVEs', cves),
    ...rejections(rejected),
  ];
  return lines.map(printable).join('\n');
}

function feedSummaryOf({
  format,
  records,
  entries,
  hosts,
  cves,
  rejected,
}: FeedInspection): string {
  const lines = [
    `Format: ${format}`,
    `Records: ${records}`,
    ...Object.entries(entries).map(([type, count]) => `  ${type.replace('_', ' ')}: ${count}`),
    // They are hostile, and a terminal would make links of them.
    ...(hosts.length > 0 ? [`Hosts: ${hosts.length}`] : []),
    ...(cves.length > 0 ? section('CVEs', cves) : []),
    ...rejections(rejected),
  ];
  return lines.map(printable).join('\n');
}

async function describe(file: string, asJson: boolean): Promise<string> {
  const feed = await openFeed(file);
  if (feed) {
    const inspection = await inspectFeed(feed);
    return asJson ? JSON.stringify(inspection) : feedSummaryOf(inspection);
  }
  const report = await readScanFile(file);
  if (asJson) return JSON.stringify(inspectionOf(report));
  return report.leaks ? leakSummaryOf(report) : summaryOf(report);
}

/** Prints what a scanner file or a feed holds, with no database. Returns the exit code. */
export async function inspect(file: string, options: { json: boolean }): Promise<number> {
  try {
    console.log(await describe(file, options.json));
    return 0;
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    console.error(printable(`${file}: ${error.message}`));
    return EXIT_UNREADABLE;
  }
}
