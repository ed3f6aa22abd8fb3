import { z } from 'zod';
import type { Port } from '../features/assets/hosts';
import type { Severity } from '../features/severities/severity';
import { readJsonMembers } from '../feeds/json-members';
import { textOfHtml } from '../feeds/plain-text';
import { groupedBy } from '../platform/grouping';
import type { TextFile } from '../platform/text-files/text-file';
import { cvesIn } from './cves';
import { timeIn } from './dates';
import { hostOf, parseEndpoint, portNumberOf } from './endpoint';
import { hasKeys, looseText } from './json-lines';
import { readJsonRecords } from './json-records';
import { SITE_LIMIT } from './json-splitter';
import { UnreadableFile } from './report';
import type { ReportBuilder } from './report-builder';
import type { ScanFormat } from './scan-format';
import { LIMITS } from './storable';
import { observationOf, quoted } from './tool-finding';
import { childOf, childrenOf, readXmlElements, xmlRootOf, type XmlElement } from './xml-elements';

const SEVERITY_BY_CODE: Severity[] = ['informational', 'low', 'medium', 'high'];
const CONFIDENCES = ['False positive', 'Low', 'Medium', 'High', 'Confirmed'];

type Fields = Partial<Record<string, string>>;
type Site = { host: string; port: Port; seenAt: string | null } | undefined;

const fields = z.record(z.string(), looseText);
const jsonAlert = z.looseObject({ instances: z.array(fields).catch([]) });
const jsonSite = z.looseObject({ alerts: z.array(z.unknown()).default([]) });

function addSite(
  { name = '', host, port }: Fields,
  seenAt: string | null,
  report: ReportBuilder,
): Site {
  const url = parseEndpoint(name);
  const [named, number] = [hostOf(host) ?? url?.host, portNumberOf(port) ?? url?.port];
  if (!named || !number) return undefined;
  const site = { host: named, port: { number, protocol: 'tcp' as const }, seenAt };
  report.addHost({ host: named, seenAt, ports: [{ ...site.port, service: url?.scheme }] });
  return site;
}

function describe({ method, uri, param, attack, evidence, otherinfo }: Fields): string {
  const details = Object.entries({
    Parameter: param,
    Attack: attack,
    Evidence: evidence,
    Note: otherinfo,
  });
  const lines = details.flatMap(([label, value]) => (value ? `  ${label}: ${value}` : []));
  return [[method, uri].filter(Boolean).join(' '), ...lines].join('\n');
}

function readAlert(
  alert: Fields,
  all: Fields[],
  site: Site,
  report: ReportBuilder,
): string | undefined {
  const { pluginid: plugin, alertRef, riskcode = '', confidence = '', cweid = '' } = alert;
  const severity = /^\d$/.test(riskcode) ? SEVERITY_BY_CODE[Number(riskcode)] : undefined;
  if (!site) return 'Its site is not a name or an address.';
  if (!plugin) return 'It has no plugin id.';
  if (confidence === '0' || riskcode === '-1') return undefined;
  if (!severity) return `${quoted(riskcode)} is not a risk code of ZAP's.`;
  // Before 2.5 an alert was one instance.
  const instances = all.length > 0 ? all.slice(0, LIMITS.areas) : [{ ...alert, otherinfo: '' }];
  const name = alert.name || alert.alert || '';
  const prose = (html = ''): string => textOfHtml(html.slice(0, LIMITS.prose * 2));
  report.addObservation(
    observationOf('zap', {
      ...{ ...site, name, severity },
      // A rule's first variant is what versions without variants reported.
      test: alertRef?.replace(/-1$/, '') || plugin,
      cves: cvesIn([name, alert.desc, alert.otherinfo, alert.reference].join(' ')),
      description: [prose(alert.desc), prose(alert.otherinfo)],
      solution: prose(alert.solution),
      output: [name, ...instances.map(describe)].join('\n'),
      references: prose(alert.reference),
      areas: instances.flatMap(({ uri }) => uri || []),
      details: {
        Confidence: CONFIDENCES[Number(confidence || NaN)] ?? '',
        CWE: Number(cweid) > 0 ? `CWE-${cweid}` : '',
      },
    }),
  );
  return undefined;
}

/** A site with no alert at all may never have loaded, so it proves nothing. */
function cover(alerted: Set<Site>, report: ReportBuilder): void {
  const sites = [...alerted].flatMap((site) => (site?.seenAt ? [site] : []));
  for (const [host, own] of groupedBy(sites, (site) => site.host)) {
    const ports = own.map(({ port }) => ({
      protocol: port.protocol,
      from: port.number,
      to: port.number,
    }));
    report.addCoverage({ host, scannedAt: own[0]?.seenAt ?? null, ports, openPorts: [] });
  }
}

function fieldsOf({ children }: XmlElement): Fields {
  return Object.fromEntries(children.map(({ name, text }) => [name, text.trim()]));
}

async function readXml(file: TextFile, report: ReportBuilder): Promise<void> {
  const [root, alerted] = ['/OWASPZAPReport', new Set<Site>()];
  let seenAt: string | null = null;
  let site: Site;
  for await (const element of readXmlElements(
    file,
    [`${root}/site/alerts/alertitem`],
    [root, `${root}/site`],
  )) {
    if (element.name === 'site') site = addSite(element.attributes, seenAt, report);
    else if (element.name !== 'alertitem') seenAt = timeIn(element.attributes.generated);
    else {
      const instances = childrenOf(childOf(element, 'instances'), 'instance').map(fieldsOf);
      report.take(undefined, readAlert(fieldsOf(element), instances, site, report));
      alerted.add(site);
    }
  }
  cover(alerted, report);
}

/** Old versions write a lone site with no list around it. */
async function* sitesIn(file: TextFile): AsyncGenerator<z.infer<typeof jsonSite>> {
  const isLone = /"site"\s*:\s*\{/.test(file.head);
  const schema = isLone ? z.object({ site: jsonSite }).transform(({ site }) => site) : jsonSite;
  for await (const record of isLone
    ? readJsonRecords(file, SITE_LIMIT)
    : readJsonMembers(file, 'site', SITE_LIMIT)) {
    const site = 'value' in record ? schema.safeParse(record.value).data : undefined;
    if (site) yield site;
    else
      throw new UnreadableFile(
        `Site ${record.row}: ${'reason' in record ? record.reason : 'It has no list of alerts.'}`,
      );
  }
}

async function readJson(file: TextFile, report: ReportBuilder): Promise<void> {
  const seenAt = timeIn(/"@generated"\s*:\s*"([^"]*)"/.exec(file.head)?.[1]);
  const alerted = new Set<Site>();
  for await (const raw of sitesIn(file)) {
    const { '@name': name, '@host': host, '@port': port } = fields.parse(raw);
    const site = addSite({ name, host, port }, seenAt, report);
    for (const value of raw.alerts) {
      const alert = jsonAlert.safeParse(value).data;
      report.take(
        undefined,
        alert
          ? readAlert(fields.parse(alert), alert.instances, site, report)
          : 'It is not an object.',
      );
      alerted.add(site);
    }
  }
  cover(alerted, report);
}

export const zapXml: ScanFormat = {
  name: 'zap',
  description: 'ZAP XML',
  recognises: (head) => xmlRootOf(head) === 'OWASPZAPReport',
  read: readXml,
};

export const zapJson: ScanFormat = {
  name: 'zap',
  description: 'ZAP JSON',
  recognises: (head) => head.startsWith('{') && hasKeys(head, '@generated|@programName', 'site'),
  read: readJson,
};
