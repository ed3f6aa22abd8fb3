import { z } from 'zod';
import { groupedBy } from '../platform/grouping';
import type { TextFile } from '../platform/text-files/text-file';
import { cvesIn } from './cves';
import { timeIn } from './dates';
import { hostOf, portNumberOf } from './endpoint';
import { hasKeys, looseText } from './json-lines';
import { readJsonRecords } from './json-records';
import { SITE_LIMIT } from './json-splitter';
import type { ReportBuilder } from './report-builder';
import type { ScanFormat, TableFormat } from './scan-format';
import { problemOf } from './testssl-names';
import { observationOf, quoted, severityNamed } from './tool-finding';

/** `ip` is the name and the address, with a slash between them. */
const result = z.object({
  id: looseText,
  ip: looseText,
  port: looseText,
  severity: looseText,
  finding: looseText,
  cve: looseText,
  cwe: looseText,
});
type Result = z.infer<typeof result>;

const prettyReport = z.object({
  startTime: looseText,
  scanTime: looseText,
  scanResult: z.array(z.record(z.string(), z.unknown())),
});

/** The tests that one port passed, and the ones that gave no answer. */
interface Tested {
  host: string;
  number: number;
  seenAt: string | null;
  passed: Set<string>;
  undecided: Set<string>;
}

/** One id for all of a server's certificates, and one for all of its single cipher suites. */
function testOf(id: string): string {
  return id.replace(/ ?<.*/s, '').replace(/^cipher[-_](\w+_)?x[\da-f]+$/i, 'cipher');
}

function readResult(
  row: Result,
  seenAt: string | null,
  report: ReportBuilder,
  tested?: Map<string, Tested>,
): string | undefined {
  const [name = '', address = ''] = row.ip.split('/');
  const [host, number, test] = [
    hostOf(name) ?? hostOf(address),
    portNumberOf(row.port),
    testOf(row.id),
  ];
  const isPassed = /^(OK|INFO)$/i.test(row.severity);
  const isUndecided = /^(WARN|FATAL|DEBUG)$/i.test(row.severity);
  const severity = isPassed ? undefined : severityNamed(row.severity);
  if (!test) return 'It has no id.';
  if (!severity && !isPassed && !isUndecided)
    return `${quoted(row.severity)} is not a severity of testssl's.`;
  // Notes about the run itself name no target.
  if (!host || !number) return severity ? 'It names no host and port.' : undefined;

  const key = `${host} ${number}`;
  const port = tested?.get(key) ?? {
    host,
    number,
    seenAt,
    passed: new Set(),
    undecided: new Set(),
  };
  tested?.set(key, port);
  port[isPassed ? 'passed' : 'undecided'].add(test);
  if (isUndecided || test === 'scanTime') {
    report.mention(host, number);
    return undefined;
  }
  const open = { number, protocol: 'tcp' as const };
  report.addHost({ host, seenAt, ports: [open] });
  const alias = hostOf(address);
  if (alias) report.addAlias(alias, seenAt);
  // The grade only sums up the other results.
  if (!severity || test === 'overall_grade') return undefined;
  const cves = cvesIn(row.cve);
  report.addObservation(
    observationOf('testssl', {
      ...{ host, port: open, severity, seenAt, test, cves, ...problemOf(test) },
      riskType: cves.length > 0 ? 'known-vulnerability' : 'misconfiguration',
      description: [`testssl's test ${test} reports: ${row.finding}`],
      output: `${address || host}: ${row.id}: ${row.finding}`,
      details: { CWE: row.cwe },
    }),
  );
  return undefined;
}

/** `--jsonfile-pretty` has a list of results for each section of each target. */
function resultsIn({ scanResult }: z.infer<typeof prettyReport>): unknown[] {
  return scanResult.flatMap((target) => {
    if ('severity' in target) return [target];
    const ip = `${looseText.parse(target.targetHost ?? target['target host'])}/${looseText.parse(target.ip)}`;
    const rows = Object.values(target).flatMap((section) =>
      z.array(result).catch([]).parse(section),
    );
    return rows.map((row) => ({ ...row, ip, port: target.port }));
  });
}

async function read(file: TextFile, report: ReportBuilder): Promise<void> {
  const tested = new Map<string, Tested>();
  let isInterrupted = false;
  for await (const record of readJsonRecords(file, SITE_LIMIT)) {
    if ('reason' in record) {
      report.take(record.row, record.reason);
      continue;
    }
    const pretty = prettyReport.safeParse(record.value).data;
    isInterrupted ||= /interrupted/i.test(pretty?.scanTime ?? '');
    const seenAt = timeIn(pretty?.startTime);
    for (const value of pretty ? resultsIn(pretty) : [record.value]) {
      const row = result.safeParse(value).data;
      report.take(
        undefined,
        row ? readResult(row, seenAt, report, tested) : 'It is not an object.',
      );
    }
  }
  if (isInterrupted) return;
  // Without brackets around them, nothing shows that the results are all there.
  if (!file.head.startsWith('[') && !hasKeys(file.head, 'scanResult')) return;
  const finished = [...tested.values()].filter(
    ({ undecided }) => !undecided.has('scanProblem') && !undecided.has('scanTime'),
  );
  for (const [host, ports] of groupedBy(finished, (port) => port.host)) {
    const openPorts = ports.map(({ number, passed, undecided }) => ({
      number,
      protocol: 'tcp' as const,
      checkNames: [...passed].filter((test) => !undecided.has(test)),
    }));
    report.addCoverage({ host, scannedAt: ports[0]?.seenAt ?? null, ports: [], openPorts });
  }
}

export const testssl: ScanFormat = {
  name: 'testssl',
  description: 'testssl JSON (--jsonfile, --jsonfile-pretty)',
  recognises: (head) =>
    hasKeys(head, 'id', 'ip', 'severity', 'finding') || hasKeys(head, 'Invocation', 'scanResult'),
  read,
};

export const testsslCsv: TableFormat = {
  name: 'testssl',
  description: 'testssl CSV (--csvfile)',
  required: [['id'], ['fqdn/ip'], ['port'], ['severity'], ['finding']],
  reader: () => (cell, report) => {
    const row = {
      id: cell('id'),
      ip: cell('fqdn/ip'),
      port: cell('port').replace(/\.0$/, ''),
      severity: cell('severity'),
    };
    return readResult(
      { ...row, finding: cell('finding'), cve: cell('cve'), cwe: cell('cwe') },
      null,
      report,
    );
  },
};
