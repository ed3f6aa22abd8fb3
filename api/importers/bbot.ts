import { isIP } from 'node:net';
import { z } from 'zod';
import { cvesIn } from './cves';
import { timeIn } from './dates';
import { parseEndpoint, portNumberOf } from './endpoint';
import { addAddresses } from './host-list';
import { eachRecord, hasKeys, looseList, looseText } from './json-lines';
import type { ReportBuilder } from './report-builder';
import type { ScanFormat } from './scan-format';
import { storableLine } from './storable';
import { observationOf, quoted, severityNamed } from './tool-finding';

const details = z.object({
  host: looseText,
  url: looseText,
  port: looseText,
  protocol: looseText,
  name: looseText,
  severity: looseText,
  description: looseText,
  cves: looseList,
});

/** Structured data is under `data` until version 3, and under `data_json` since. */
const event = z.object({
  type: looseText,
  data: z.unknown().optional(),
  data_json: z.unknown().optional(),
  host: looseText,
  port: looseText,
  module: looseText,
  timestamp: looseText,
  scope_distance: z.number().catch(0),
  resolved_hosts: looseList,
});

const WITH_HOST = ['DNS_NAME', 'IP_ADDRESS'];
const WITH_PORT = ['OPEN_TCP_PORT', 'PROTOCOL', 'URL', 'HTTP_RESPONSE'];
const FINDINGS = ['FINDING', 'VULNERABILITY'];

function readEvent(raw: z.infer<typeof event>, report: ReportBuilder): string | undefined {
  const { type, module } = raw;
  if (!type) return 'It has no type.';
  if (![...WITH_HOST, ...WITH_PORT, ...FINDINGS].includes(type)) return undefined;
  const payload = raw.data_json ?? raw.data;
  const data = details.safeParse(payload).data ?? details.parse({ url: payload });
  const place = parseEndpoint((data.url || data.host || raw.host).replace(/^_wildcard\./, ''));
  if (!place) return 'It names no host.';
  const { host } = place;
  // Further out are affiliates and providers, but a target's own address is one step away too.
  if (raw.scope_distance > (isIP(host) ? 1 : 0)) return void report.mention(host);

  const seenAt = timeIn(raw.timestamp);
  const number = WITH_HOST.includes(type)
    ? undefined
    : (place.port ?? portNumberOf(data.port || raw.port));
  const port = number ? { number, protocol: 'tcp' as const } : null;
  const service = place.scheme ?? data.protocol.toLowerCase();
  const severity = severityNamed(data.severity || 'info');
  if (!severity) return `${quoted(data.severity)} is not a severity of BBOT's.`;
  report.addHost({ host, seenAt, ports: port ? [{ ...port, service }] : [] });
  addAddresses(raw.resolved_hosts, seenAt, report);
  if (!FINDINGS.includes(type)) return undefined;

  // Before version 3 a finding has no name or id, only a sentence that may quote where it was seen.
  const name = storableLine(
    data.name || storableLine(data.description, 2000).replace(/https?:\/\/\S+/g, ''),
    150,
  );
  if (!name) return 'The finding has no description.';
  report.addObservation(
    observationOf('bbot', {
      ...{ host, port, severity, seenAt, name },
      test: `${module} ${name}`,
      cves: cvesIn(data.cves.join(' ') || name),
      description: [data.description],
      solution: '',
      output: data.description,
      areas: data.url ? [data.url] : [],
      details: { Module: module },
    }),
  );
  return undefined;
}

export const bbot: ScanFormat = {
  name: 'bbot',
  description: 'BBOT JSON lines (output.json)',
  recognises: (head) => hasKeys(head, 'type', 'scope_distance|module_sequence', 'data|data_json'),
  read: eachRecord(event, readEvent),
};
