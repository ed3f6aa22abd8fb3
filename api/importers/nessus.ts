import type { Coverage } from '../features/risks/observation';
import { SEVERITIES, type Severity } from '../features/severities/severity';
import type { TextFile } from '../platform/text-decoding';
import { cvesIn } from './cves';
import { timeIn } from './dates';
import { hostOf, parseEndpoint } from './endpoint';
import { portRangesIn } from './nmap-coverage';
import type { ReportBuilder } from './report-builder';
import type { ScanFormat } from './scan-format';
import { observationOf, portNamed, quoted } from './tool-finding';
import { childrenOf, readXmlElements, textOf, xmlRootOf, type XmlElement } from './xml-elements';

const HOST = '/NessusClientData_v2/Report/ReportHost';
const PREFERENCE = '/NessusClientData_v2/Policy/Preferences/ServerPreferences/preference';

interface Target {
  host: string | undefined;
  startedAt: string | null;
  endedAt: string | null;
  hasAnswered: boolean;
}

function readProperties(properties: XmlElement, target: Target, report: ReportBuilder): void {
  const tags = new Map(properties.children.map((tag) => [tag.attributes.name, tag.text.trim()]));
  // The worded times are in the scanner's own zone, which the file does not name.
  target.startedAt = timeIn(tags.get('HOST_START_TIMESTAMP') ?? tags.get('HOST_START'));
  target.endedAt = timeIn(tags.get('HOST_END_TIMESTAMP') ?? tags.get('HOST_END'));
  const aliases = ['host-ip', 'host-fqdn'].flatMap((name) => hostOf(tags.get(name)) ?? []);
  target.host ??= aliases[0];
  if (!target.host) return;
  report.addHost({ host: target.host, ports: [], seenAt: target.endedAt });
  for (const alias of aliases) report.addAlias(alias, target.endedAt);
}

function severityOf(item: XmlElement): Severity | undefined {
  const level = item.attributes.severity ?? '';
  // Before version 5, Nessus gave notes the level of a low risk.
  if (level === '1' && textOf(item, 'risk_factor') === 'None') return 'informational';
  return /^[0-4]$/.test(level) ? SEVERITIES[4 - Number(level)] : undefined;
}

function readItem(item: XmlElement, target: Target, report: ReportBuilder): string | undefined {
  const {
    pluginID: plugin = '',
    pluginName,
    port: number = '',
    protocol = '',
    svc_name: service,
  } = item.attributes;
  const { host, endedAt: seenAt } = target;
  const [port, severity] = [portNamed(number, protocol), severityOf(item)];
  if (!host) return 'Its host is not a name or an address.';
  if (!/^\d+$/.test(plugin)) return 'It has no plugin id.';
  if (port === undefined) return `${quoted(number)} is not a port.`;
  if (!severity) return `${quoted(item.attributes.severity ?? '')} is not a severity of Nessus's.`;
  // A question mark follows a service that was only guessed from its port.
  const named = /^(unknown|general)$|\?$/.test(service ?? '')
    ? undefined
    : service?.replace(/^www$/, 'http');
  report.addHost({ host, seenAt, ports: port ? [{ ...port, service: named }] : [] });
  target.hasAnswered ||= port !== null;
  // Plugin 0 only lists an open port.
  if (plugin === '0' || textOf(item, 'cm:compliance-result') === 'PASSED') return undefined;

  const audit = textOf(item, 'cm:compliance-check-name');
  const text = (name: string): string => textOf(item, name);
  report.addObservation(
    observationOf('nessus', {
      ...{ host, port, severity, seenAt },
      // One plugin runs all the checks of an audit file.
      test: audit ? `${plugin} ${audit}` : plugin,
      name: audit || pluginName || text('plugin_name'),
      cves: cvesIn(
        childrenOf(item, 'cve')
          .map((cve) => cve.text)
          .join(' '),
      ),
      description: [text('synopsis'), text('description')],
      solution: text('solution') || text('cm:compliance-solution'),
      output: text('plugin_output') || text('cm:compliance-actual-value'),
      references: childrenOf(item, 'see_also')
        .map((link) => link.text)
        .join(' '),
      details: {
        'Nessus plugin': plugin,
        'CVSS score': text('cvss3_base_score') || text('cvss_base_score'),
        'CVSS vector': text('cvss3_vector') || text('cvss_vector'),
      },
    }),
  );
  return undefined;
}

async function read(file: TextFile, report: ReportBuilder): Promise<void> {
  const targets: Target[] = [];
  let ports: Coverage['ports'] = null;
  const paths = [PREFERENCE, `${HOST}/HostProperties`, `${HOST}/ReportItem`];
  for await (const element of readXmlElements(file, paths, [HOST])) {
    const target = targets.at(-1);
    if (element.name === 'ReportHost') {
      // A web application's scan names its host by a URL.
      const host = parseEndpoint(element.attributes.name ?? '')?.host;
      targets.push({ host, startedAt: null, endedAt: null, hasAnswered: false });
    } else if (element.name === 'preference') {
      const range = textOf(element, 'name') === 'port_range' ? textOf(element, 'value') : 'default';
      if (!/default|all/i.test(range))
        ports = portRangesIn(range.replace(/\s|T:|,?U:.*/g, ''), 'tcp');
    } else if (target && element.name === 'HostProperties') {
      readProperties(element, target, report);
    } else if (target) {
      report.take(undefined, readItem(element, target, report));
    }
  }
  for (const { host, startedAt, endedAt, hasAnswered } of targets) {
    if (host && startedAt && endedAt && hasAnswered)
      report.addCoverage({ host, scannedAt: startedAt, ports, openPorts: [] });
  }
}

export const nessus: ScanFormat = {
  name: 'nessus',
  description: 'Nessus (.nessus)',
  recognises: (head) => xmlRootOf(head) === 'NessusClientData_v2',
  read,
};
