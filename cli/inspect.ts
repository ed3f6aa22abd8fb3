import { hostAndPort } from '../api/features/assets/hosts';
import { SEVERITIES } from '../api/features/severities/severity';
import { openFeed } from '../api/feeds/read-feed';
import { readImportFile } from '../api/importers/read-file';
import { UnreadableFile, type RejectedRow, type ScanReport } from '../api/importers/report';
import type { SheetOptions } from '../api/importers/sheets/layout';
import { SheetQuestion, type Sheet } from '../api/importers/sheets/read-sheet';
import { inspectFeed, type FeedInspection } from './inspect-feed';
import { inspectSheet } from './inspect-sheet';
import { SHEET_ADVICE } from './sheet-flags';
import { listed, printable } from './terminal';

interface Inspection {
  format: string;
  records: number;
  hosts: string[];
  ports: string[];
  cves: string[];
  rejected: RejectedRow[];
}

type Options = SheetOptions & { json: boolean };

const EXIT_UNREADABLE = 2;

function inspectionOf({
  format,
  records,
  hosts,
  mentioned,
  findings,
  rejected,
}: ScanReport): Inspection {
  const named = [
    ...hosts.map(({ host, ports }) => ({ host, ports: ports.map(({ number }) => number) })),
    ...mentioned,
  ];
  const cves = new Set<string>();
  for (const batch of findings.batches())
    for (const cve of batch.flatMap((one) => one.cves)) cves.add(cve);
  return {
    format,
    records,
    hosts: [...new Set(named.map(({ host }) => host))],
    ports: [
      ...new Set(named.flatMap(({ host, ports }) => ports.map((port) => hostAndPort(host, port)))),
    ],
    cves: [...cves],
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

function findingsBySeverity({ findings }: ScanReport): string[] {
  const observations = findings.toArray();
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
    `Findings: ${report.findings.size}`,
    ...findingsBySeverity(report),
    ...section('CVEs', cves),
    ...rejections(rejected),
  ];
  return lines.map(printable).join('\n');
}

function sheetSummaryOf({ kind, records, columns, dateOrder, rejected }: Sheet): string {
  const lines = [
    `Format: spreadsheet of ${kind}`,
    `Records: ${records}`,
    'Columns:',
    ...columns.map(
      ({ heading, field }, at) => `  ${heading || `column ${at + 1}`}: ${field ?? 'not used'}`,
    ),
    ...(dateOrder ? [`Dates: ${dateOrder}`] : []),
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

async function describe(file: string, { json: asJson, ...options }: Options): Promise<string> {
  const feed = options.kind ? undefined : await openFeed(file);
  if (feed) {
    const inspection = await inspectFeed(feed);
    return asJson ? JSON.stringify(inspection) : feedSummaryOf(inspection);
  }
  const report = await readImportFile(file, options);
  if ('kind' in report)
    return asJson ? JSON.stringify(inspectSheet(report)) : sheetSummaryOf(report);
  if (asJson) return JSON.stringify(inspectionOf(report));
  return report.leaks ? leakSummaryOf(report) : summaryOf(report);
}

/** Prints what a scanner file, a spreadsheet or a feed holds, with no database. Returns the exit code. */
export async function inspect(file: string, options: Options): Promise<number> {
  try {
    console.log(await describe(file, options));
    return 0;
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    console.error(printable(`${file}: ${error.message}`));
    if (error instanceof SheetQuestion) console.error(SHEET_ADVICE[error.about]);
    return EXIT_UNREADABLE;
  }
}
