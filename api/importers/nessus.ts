import type { Port } from '../features/assets/hosts';
import type { Coverage } from '../features/risks/observation';
import { SEVERITIES, type Severity } from '../features/severities/severity';
import type { TextFile } from '../platform/text-files/text-file';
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

/** A full policy has tens of thousands. One for host discovery, or for one flaw, has a handful. */
const MAX_NARROW_PLUGINS = 1000;

interface Policy {
  ports: Coverage['ports'];
  /** Given when it ran only a few. */
  plugins?: string[];
}

interface Target {
  host: string | undefined;
  startedAt: string | null;
  endedAt: string | null;
  isWebApplication: boolean;
  answered: Map<string, Port>;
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
  const factor = textOf(item, 'risk_factor');
  const isNote = factor ? factor === 'None' : !textOf(item, 'solution');
  if (level === '1' && isNote) return 'informational';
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
  if (port) target.answered.set(`${port.number}/${port.protocol}`, port);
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

function readPreference(preference: XmlElement, policy: Policy): void {
  const [name, value] = [textOf(preference, 'name'), textOf(preference, 'value')];
  if (name === 'port_range' && !/default|all/i.test(value))
    policy.ports = portRangesIn(value.replace(/\s|T:|,?U:.*/g, ''), 'tcp');
  if (name !== 'plugin_set') return;
  const plugins = value.split(';', MAX_NARROW_PLUGINS + 1);
  if (plugins.length <= MAX_NARROW_PLUGINS) policy.plugins = plugins.map((id) => id.trim());
}

function testedOn(
  target: Target,
  { ports, plugins }: Policy,
): Pick<Coverage, 'ports' | 'openPorts'> {
  const answered = [...target.answered.values()];
  if (plugins)
    return { ports: [], openPorts: answered.map((port) => ({ ...port, checkNames: plugins })) };
  if (!target.isWebApplication) return { ports, openPorts: [] };
  return {
    ports: answered.map(({ protocol, number }) => ({ protocol, from: number, to: number })),
    openPorts: [],
  };
}

async function read(file: TextFile, report: ReportBuilder): Promise<void> {
  const targets: Target[] = [];
  const policy: Policy = { ports: null };
  const paths = [PREFERENCE, `${HOST}/HostProperties`, `${HOST}/ReportItem`];
  for await (const element of readXmlElements(file, paths, [HOST])) {
    const target = targets.at(-1);
    if (element.name === 'ReportHost') {
      // A web application's scan names its host by a URL.
      const { host, scheme } = parseEndpoint(element.attributes.name ?? '') ?? {};
      targets.push({
        host,
        startedAt: null,
        endedAt: null,
        isWebApplication: Boolean(scheme),
        answered: new Map(),
      });
    } else if (element.name === 'preference') {
      readPreference(element, policy);
    } else if (target && element.name === 'HostProperties') {
      readProperties(element, target, report);
    } else if (target) {
      report.take(undefined, readItem(element, target, report));
    }
  }
  for (const target of targets) {
    const { host, startedAt, endedAt, answered } = target;
    if (host && startedAt && endedAt && answered.size > 0)
      report.addCoverage({ host, scannedAt: startedAt, ...testedOn(target, policy) });
  }
}

export const nessus: ScanFormat = {
  name: 'nessus',
  description: 'Nessus (.nessus)',
  recognises: (head) => xmlRootOf(head) === 'NessusClientData_v2',
  read,
};
