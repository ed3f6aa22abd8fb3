import type { Port } from '../../features/assets/hosts';
import { CHECK_TYPES, type CheckType, type Status } from '../../features/risks/tables';
import { severityOfCvss, type Severity } from '../../features/severities/severity';
import { addDays, dayOf, now } from '../../platform/time';
import { cvesIn } from '../cves';
import { parseEndpoint } from '../endpoint';
import { LIMITS, storableText } from '../storable';
import { portNamed, quoted, severityNamed } from '../tool-finding';
import { headingsOf, RowProblem, type SheetCells, type SheetKind } from './sheet-kind';

/** A risk with its history, as another tool or our own export lists it. */
export interface ListedRisk {
  name: string;
  severity: Severity;
  status: Status | null;
  /** As it was written. */
  asset: string;
  /** Null when `asset` is none of the company's hosts: an email address, a look-alike, a phrase. */
  host: string | null;
  port: Port | null;
  cves: string[];
  /** Its CVEs were inferred from a version, and not confirmed. */
  is_possible: boolean;
  assignee: string;
  first_seen_at: string | null;
  last_seen_at: string | null;
  resolved_at: string | null;
  resolved_comment: string;
  description: string;
  solution: string;
  tags: string[];
  risk_type: string;
  check_type: CheckType | null;
  check_name: string;
  company: string;
  id: string;
  uuid: string | null;
}

const MAX_TEXT_LENGTH = 65_000;
const MAX_TAGS = 100;

const FIELDS = {
  name: {
    label: 'Name',
    aliases: [
      'Title',
      'Risk Name',
      'Finding',
      'Finding Name',
      'Vulnerability',
      'Vulnerability Name',
      'Issue',
      'Summary',
      'Risk',
    ],
    isRequired: true,
    example: 'Outdated VPN gateway',
  },
  severity: {
    label: 'Severity',
    aliases: ['Risk Level', 'Risk Rating', 'Rating', 'Priority', 'Criticality'],
    example: 'high',
  },
  status: { label: 'Status', aliases: ['State'], example: 'investigating' },
  asset: {
    label: 'Asset',
    aliases: [
      'Affected Asset',
      'Host',
      'Hostname',
      'Target',
      'Endpoint',
      'Endpoints',
      'URL',
      'Domain',
      'IP Address',
      'IP',
    ],
    example: 'vpn.example.com:443',
  },
  port: { label: 'Port' },
  protocol: { label: 'Protocol' },
  cves: { label: 'CVEs', aliases: ['CVE', 'CVE ID', 'Vulnerability IDs'], example: '' },
  cve_confidence: { label: 'CVE Confidence' },
  cvss: { label: 'CVSS', aliases: ['CVSS Score', 'CVSSv3 Score'] },
  assignee: { label: 'Assignee', aliases: ['Assigned To', 'Assignee Email', 'Owner'], example: '' },
  first_seen_at: {
    label: 'First Seen',
    aliases: [
      'First Seen At',
      'First Found',
      'First Detected',
      'First Discovered',
      'Discovered',
      'Date Found',
      'Found',
      'Opened',
      'Date',
      'Created',
      'Created At',
    ],
    isDate: true,
    example: '2025-03-31',
  },
  last_seen_at: {
    label: 'Last Seen',
    aliases: ['Last Seen At', 'Last Found', 'Last Detected', 'Last Observed'],
    isDate: true,
    example: '',
  },
  resolved_at: {
    label: 'Resolved',
    aliases: ['Resolved At', 'Resolved Date', 'Date Closed', 'Closed At', 'Mitigated'],
    isDate: true,
    example: '',
  },
  resolved_comment: { label: 'Resolved Comment', aliases: ['Resolution'] },
  description: {
    label: 'Description',
    aliases: ['Details'],
    example: 'The gateway runs a release that no longer gets fixes.',
  },
  solution: {
    label: 'Solution',
    aliases: ['Remediation', 'Recommendation', 'Mitigation', 'Fix'],
    example: 'Update it.',
  },
  tags: { label: 'Tags', aliases: ['Labels'], example: '' },
  risk_type: { label: 'Risk Type', aliases: ['Category'] },
  check_type: { label: 'Check Type' },
  check_name: { label: 'Check Name' },
  company: { label: 'Company' },
  id: { label: 'ID', aliases: ['Finding ID', 'Key', 'Reference'] },
  uuid: { label: 'UUID' },
};
type Cells = SheetCells<keyof typeof FIELDS>;

/** Some tools list several states, as in "Inactive, Mitigated". The first here that is among them counts. */
const among = (words: string): RegExp => new RegExp(`(^|, ?)(${words})(,|$)`);
const STATUSES: [Status, RegExp][] = [
  [
    'ignored',
    among(
      'ignored|accepted|risk accepted|accepted risk|false positive|wont ?fix|wont do|out of scope|dismissed|duplicate',
    ),
  ],
  ['resolved', among('resolved|closed|fixed|mitigated|remediated|done|completed?')],
  ['mitigating', among('mitigating|in progress|remediating|in remediation|fixing')],
  ['investigating', among('investigating|in review|under review|triaged?|in triage')],
  ['open', among('open|new|active|re ?opened|to ?do|unresolved|confirmed|verified|backlog')],
];

function severityIn(cells: Cells): Severity {
  const [word, score] = [cells.text('severity'), cells.text('cvss').replace(',', '.')];
  // The word counts in "2 - High". A number alone does not: tools disagree on which end is worst.
  const named = severityNamed(word.replace(/^[PS]?\d ?[-–:.] ?/i, ''));
  if (named) return named;
  if (!word && /^(10(\.0+)?|\d(\.\d+)?)$/.test(score)) return severityOfCvss(Number(score));
  const advice = 'critical, high, medium, low or informational';
  throw new RowProblem(
    word
      ? `Its Severity, ${quoted(word)}, is not ${advice}.`
      : `It has no Severity. Write ${advice}.`,
  );
}

function placeOf(cells: Cells, asset: string): Pick<ListedRisk, 'host' | 'port'> {
  const [, text = '', suffix] = /^(.*?)(?:(?<=:\d+)\/(tcp|udp|sctp))?$/.exec(asset) ?? [];
  const isOther = !text.includes('://') && /@|\/\d+$/.test(text);
  const isElsewhere =
    /^(brand|dark web) check$/i.test(cells.text('check_type')) ||
    /^news mention$/i.test(cells.text('risk_type'));
  const endpoint = isOther || isElsewhere || /\s/.test(text) ? undefined : parseEndpoint(text);
  if (!endpoint || !/[.:]/.test(endpoint.host)) return { host: null, port: null };
  const [listed, transport] = cells
    .line('port')
    .replace(/^(n\/a|none|-)$/i, '')
    .split(/\/(tcp|udp|sctp)$/i);
  const written = /^(?:\w+:\/\/)?(?:\[[^\]]*\]|[^:/?#]*):(\d+)(?:[/?#]|$)/.exec(text)?.[1];
  const number = listed || written || String(endpoint.port ?? '');
  const protocol =
    transport ?? suffix ?? /^(udp|sctp|icmp)$/i.exec(cells.text('protocol'))?.[0] ?? 'tcp';
  const port = portNamed(number, protocol);
  if (port === undefined) throw new RowProblem(`${quoted(number)} is not a port.`);
  return { host: endpoint.host, port };
}

function pastTime(
  cells: Cells,
  key: 'first_seen_at' | 'last_seen_at' | 'resolved_at',
): string | null {
  const time = cells.time(key);
  // A day's grace, for a date that was written in another time zone.
  if (time && time > addDays(now(), 1))
    throw new RowProblem(`Its ${FIELDS[key].label}, ${dayOf(time)}, is in the future.`);
  return time;
}

function read(cells: Cells): ListedRisk {
  const [name, asset] = [cells.line('name'), cells.line('asset', LIMITS.url)];
  const prose = (key: 'description' | 'solution' | 'resolved_comment'): string =>
    storableText(cells.text(key), MAX_TEXT_LENGTH);
  const tags = cells
    .line('tags', 10_000)
    .split(/ ?[,;] ?/)
    .filter(Boolean);
  if (tags.length > MAX_TAGS || tags.some((tag) => tag.length > LIMITS.name))
    throw new RowProblem(
      `It has more than ${MAX_TAGS} tags, or one over ${LIMITS.name} characters.`,
    );
  const resolvedAt = pastTime(cells, 'resolved_at');
  return {
    name,
    severity: severityIn(cells),
    status: cells.choice('status', STATUSES) ?? (resolvedAt ? 'resolved' : null),
    asset,
    ...placeOf(cells, asset),
    cves: cvesIn(cells.text('cves') || name).slice(0, LIMITS.cves),
    is_possible: /^possible$/i.test(cells.text('cve_confidence')),
    assignee: cells.line('assignee').replace(/^(unassigned|none|n\/a|-)$/i, ''),
    first_seen_at: pastTime(cells, 'first_seen_at'),
    last_seen_at: pastTime(cells, 'last_seen_at'),
    resolved_at: resolvedAt,
    resolved_comment: prose('resolved_comment'),
    description: prose('description'),
    solution: prose('solution'),
    tags: [...new Set(tags)],
    risk_type: cells.line('risk_type'),
    check_type:
      CHECK_TYPES.find((type) => type.toLowerCase() === cells.text('check_type').toLowerCase()) ??
      null,
    check_name: cells.line('check_name'),
    company: cells.line('company'),
    id: cells.line('id'),
    uuid: cells.uuid('uuid'),
  };
}

export const risks: SheetKind<ListedRisk, keyof typeof FIELDS> = {
  noun: 'risks',
  maxRows: 200_000,
  fields: FIELDS,
  fit(has) {
    if (has('Severity') && has(...headingsOf(FIELDS.name))) return 4;
    const isRated = has(...headingsOf(FIELDS.severity), ...headingsOf(FIELDS.cvss));
    if (!isRated || !has(...headingsOf(FIELDS.name))) return 0;
    // Suppliers and assets have names and ratings too.
    return has('Name') ? 1 : 2;
  },
  read,
};
