import { cvesIn } from './cves';
import { timeIn } from './dates';
import { hostOf, parseEndpoint } from './endpoint';
import { MAX_FINDINGS, tooMany, type ReportBuilder } from './report-builder';
import type { Cell, TableFormat } from './scan-format';
import { LIMITS } from './storable';
import { observationOf, portNamed, quoted, severityNamed } from './tool-finding';

// Nessus's own headings first, then Security Center's, then Tenable Vulnerability Management's.
const PLUGIN = ['Plugin ID', 'Plugin', 'definition.id'];
const ALIASES = [
  'IP Address',
  'DNS Name',
  'FQDN',
  'asset.display_ipv4_address',
  'asset.display_fqdn',
];
const HOST = ['Host', ...ALIASES, 'asset.name'];
const SEVERITY = ['Risk', 'Severity', 'Risk Factor'];
const NAME = ['Name', 'Plugin Name', 'definition.name'];

/** An audit's results stand where the severity would. */
const AUDIT_RESULTS = new Map([
  ['FAILED', 'high'],
  ['WARNING', 'medium'],
  ['ERROR', 'info'],
  ['PASSED', 'info'],
]);

function findingKey(cell: Cell): string {
  return [cell(...PLUGIN), cell(...HOST), cell('Port'), cell('Protocol')].join(' ').toLowerCase();
}

function readRow(cell: Cell, cves: string[], report: ReportBuilder): string | undefined {
  const [plugin, rating] = [cell(...PLUGIN).replace(/\.0$/, ''), cell(...SEVERITY)];
  const host = parseEndpoint(cell(...HOST))?.host;
  const port = portNamed(cell('Port'), cell('Protocol'));
  const severity = severityNamed(AUDIT_RESULTS.get(rating) ?? rating);
  if (!/^\d+$/.test(plugin)) return 'It has no plugin id.';
  if (!host) return `${quoted(cell(...HOST))} is not a name or an address.`;
  if (port === undefined) return `${quoted(cell('Port'))} is not a port.`;
  if (!/^(tcp|udp|sctp|icmp|unknown|)$/i.test(cell('Protocol')))
    return `${quoted(cell('Protocol'))} is not a protocol.`;
  if (!severity) return `${quoted(rating)} is not a severity of Nessus's.`;
  const seenAt = timeIn(cell('Last Observed', 'Last Found', 'Host End', 'last_seen'));
  report.addHost({ host, seenAt, ports: port ? [port] : [] });
  for (const heading of ALIASES) {
    const alias = hostOf(cell(heading));
    if (alias) report.addAlias(alias, seenAt);
  }
  const isGone = rating === 'PASSED' || /^fixed$/i.test(cell('Vulnerability State', 'State'));
  if (plugin === '0' || isGone) return undefined;

  const audit = AUDIT_RESULTS.has(rating)
    ? /^"([^"\n]+)"/.exec(cell('Description'))?.[1]
    : undefined;
  report.addObservation(
    observationOf('nessus', {
      ...{ host, port, severity, seenAt, cves },
      test: audit ? `${plugin} ${audit}` : plugin,
      name: audit ?? cell(...NAME),
      description: [
        cell('Synopsis', 'definition.synopsis'),
        cell('Description', 'definition.description'),
      ],
      solution: cell('Solution', 'Steps to Remediate', 'definition.solution'),
      output: cell('Plugin Output', 'Plugin Text', 'output').replace(/^Plugin Output:\s*/, ''),
      references: cell('See Also', 'definition.see_also'),
      details: {
        'Nessus plugin': plugin,
        'CVSS score': cell(
          'CVSS v3.0 Base Score',
          'CVSS V3 Base Score',
          'CVSS3 Base Score',
          'definition.cvss3.base_score',
          'CVSS v2.0 Base Score',
          'CVSS V2 Base Score',
          'CVSS',
        ),
        'CVSS vector': cell('CVSS V3 Vector', 'CVSS V2 Vector'),
      },
    }),
  );
  return undefined;
}

export const nessusCsv: TableFormat = {
  name: 'nessus',
  description: 'Nessus, Security Center or Tenable CSV',
  required: [PLUGIN, HOST, SEVERITY, NAME],
  // Nessus repeats a finding's row for each of its CVEs. Joined, they are the risk that its XML gives.
  async reader(rows) {
    const cves = new Map<string, Set<string>>();
    for await (const cell of rows) {
      const listed = cvesIn(cell('CVE', 'CVEs', 'definition.cve'));
      if (listed.length === 0) continue;
      const known = cves.get(findingKey(cell)) ?? new Set<string>();
      for (const cve of listed) if (known.size < LIMITS.cves) known.add(cve);
      if (cves.set(findingKey(cell), known).size > MAX_FINDINGS)
        throw tooMany(MAX_FINDINGS, 'distinct findings');
    }
    return (cell, report) => readRow(cell, [...(cves.get(findingKey(cell)) ?? [])], report);
  },
};
