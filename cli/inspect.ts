import { hostAndPort } from '../api/features/assets/hosts';
import { SEVERITIES } from '../api/features/severities/severity';
import { readScanFile } from '../api/importers/read-scan-file';
import { UnreadableFile, type RejectedRow, type ScanReport } from '../api/importers/report';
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

function findingsBySeverity({ observations }: ScanReport): string[] {
  return SEVERITIES.flatMap((severity) => {
    const found = observations.filter((observation) => observation.severity === severity);
    if (found.length === 0) return [];
    const names = new Set(found.map(({ name }) => name));
    return [`${severity}: ${found.length}`, ...listed([...names])].map((line) => `  ${line}`);
  });
}

function summaryOf(report: ScanReport): string {
  const { format, records, hosts, ports, cves, rejected } = inspectionOf(report);
  const reasons = rejected.map(({ row, reason }) => `row ${row}: ${reason}`);
  const lines = [
    `Format: ${format}`,
    `Records: ${records}`,
    ...section('Hosts', hosts),
    ...section('Open ports', ports),
    `Findings: ${report.observations.length}`,
    ...findingsBySeverity(report),
    ...section('CVEs', cves),
    ...section('Rejected rows', reasons),
  ];
  return lines.map(printable).join('\n');
}

/** Prints what a scanner file holds, with no database. Returns the exit code. */
export async function inspect(file: string, options: { json: boolean }): Promise<number> {
  try {
    const report = await readScanFile(file);
    console.log(options.json ? JSON.stringify(inspectionOf(report)) : summaryOf(report));
    return 0;
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    console.error(printable(`${file}: ${error.message}`));
    return EXIT_UNREADABLE;
  }
}
