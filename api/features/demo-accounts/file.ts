import { isIP } from 'node:net';
import { quoted, severityNamed } from '../../importers/tool-finding';
import { ApiError } from '../../platform/errors';
import { email as emailAddress } from '../../platform/http/fields';
import { indexRanges } from '../../platform/outbound/networks';
import { readCsv, type CsvRow } from '../../platform/spreadsheets/csv-upload';
import { keyOf } from '../../platform/spreadsheets/table';
import { TIERS } from '../licences/tiers';
import { hostIn } from '../scope/domain-input';
import { SEVERITIES } from '../severities/severity';
import { badFile, requireNone, type Problem } from './problems';
import type { Entry, Particulars } from './tables';

const REQUIRED = ['Type', 'Company'];
const OPTIONAL = ['Name', 'Email', 'Role', 'Licence', 'Host', 'Severity', 'Description'];
const TYPES = ['company', 'domain', 'user', 'person', 'risk'] as const;
/** None of these reaches past its own company. */
const ROLES = ['demoUser', 'standardUser', 'accountAdmin'];
const DOCUMENTATION = indexRanges([
  '192.0.2.0/24',
  '198.51.100.0/24',
  '203.0.113.0/24',
  '2001:db8::/32',
]);
const MAX_ROWS = 500;
const MAX_COMPANIES = 20;

export const EXAMPLE = [
  [...REQUIRED, ...OPTIONAL],
  ['company', 'Harbour Freightways', '', '', '', 'pro', '', '', ''],
  ['domain', 'Harbour Freightways', '', '', '', '', 'harbour.example', '', ''],
  [
    'user',
    'Harbour Freightways',
    'Harbour Admin',
    'admin@harbour.example',
    'accountAdmin',
    '',
    '',
    '',
    '',
  ],
  [
    'user',
    'Harbour Freightways',
    'Harbour Visitor',
    'visitor@harbour.example',
    'demoUser',
    '',
    '',
    '',
    '',
  ],
  ['person', 'Harbour Freightways', 'Harbour Buyer', 'buyer@harbour.example', '', '', '', '', ''],
  [
    'risk',
    'Harbour Freightways',
    'Outdated VPN gateway',
    '',
    '',
    '',
    'vpn.harbour.example',
    'critical',
    'It lacks two years of security updates.',
  ],
  [
    'risk',
    'Harbour Freightways',
    'Public backup folder',
    '',
    '',
    '',
    '192.0.2.80',
    'high',
    'Anyone can list it, and download the backups.',
  ],
];

/** Reads one row's cells. A cell that cannot be used adds a problem, and gives a stand-in. */
class Cells {
  readonly problems: Problem[] = [];
  private readonly unread: Set<string>;

  constructor(private readonly row: CsvRow) {
    this.unread = new Set(OPTIONAL.filter((column) => row.values[column]));
  }

  private refuse(column: string, cause: string): void {
    this.problems.push({ line: this.row.row, column, cause });
  }

  text(column: string, { isOptional = false, max = 255 } = {}): string {
    const text = this.row.values[column] ?? '';
    this.unread.delete(column);
    if (!text && !isOptional) this.refuse(column, 'It is required.');
    if (text.length > max) this.refuse(column, `It is longer than ${max} characters.`);
    return text;
  }

  name(column: string): string {
    return this.text(column).replace(/\s+/g, ' ').normalize();
  }

  choice<Choice extends string>(
    column: string,
    choices: readonly Choice[],
    isOptional = false,
    spell: (text: string) => string | undefined = () => undefined,
  ): Choice | undefined {
    const text = this.text(column, { isOptional });
    const choice = choices.find((one) => keyOf(one) === keyOf(spell(text) ?? text));
    if (text && !choice)
      this.refuse(column, `${quoted(text)} is not one of ${choices.join(', ')}.`);
    return choice;
  }

  email(): string {
    const text = this.text('Email');
    const address = emailAddress.safeParse(text).data;
    if (text && !address) this.refuse('Email', `${quoted(text)} is not an email address.`);
    else if (address?.endsWith('.example') === false)
      this.refuse('Email', `${address} could be real. A demo address must end in .example.`);
    return address ?? '';
  }

  host(allowsAddress: boolean): string {
    const text = this.text('Host');
    const host = hostIn(text) ?? '';
    const isInvented = isIP(host)
      ? allowsAddress && DOCUMENTATION.find(host)
      : host.endsWith('.example');
    const addresses = allowsAddress
      ? ', or an address in a documentation range such as 192.0.2.0/24'
      : '';
    if (text && !isInvented)
      this.refuse('Host', `${quoted(text)} must be a name that ends in .example${addresses}.`);
    return host;
  }

  /** A value in a column that its row has no use for has most likely slipped. */
  refuseUnread(type: string): void {
    for (const column of this.unread) this.refuse(column, `A ${type} row takes none. Empty it.`);
  }
}

function particularsIn(cells: Cells, type: Entry['type']): Particulars {
  if (type === 'company') return { type, tier: cells.choice('Licence', TIERS, true) ?? null };
  if (type === 'domain') return { type, host: cells.host(false) };
  const name = cells.name('Name');
  if (type === 'person') return { type, name, email: cells.email() };
  if (type === 'user')
    return {
      type,
      name,
      email: cells.email(),
      role: cells.choice('Role', ROLES, true) ?? 'demoUser',
    };
  return {
    type,
    name,
    host: cells.host(true),
    severity: cells.choice('Severity', SEVERITIES, false, severityNamed) ?? 'informational',
    description: cells.text('Description', { isOptional: true, max: 5000 }),
  };
}

/** What no two rows may share. */
export function identityOf(entry: Entry): string {
  if (entry.type === 'user') return `user ${entry.email}`;
  const about = 'email' in entry ? [entry.email] : 'host' in entry ? [entry.host] : [];
  const name = entry.type === 'risk' ? entry.name : '';
  return JSON.stringify([entry.type, entry.company, name, about]).toLowerCase();
}

function repeatsIn(entries: Entry[]): Problem[] {
  const lines = new Map<string, number>();
  return entries.flatMap((entry) => {
    const first = lines.get(identityOf(entry));
    if (first === undefined) lines.set(identityOf(entry), entry.line);
    const cause = `Line ${first} already has this ${entry.type}.`;
    return first === undefined ? [] : [{ line: entry.line, column: 'Type', cause }];
  });
}

/** All that can be checked without the database. */
export async function readDemoFile(path: string): Promise<Entry[]> {
  const columns = { required: REQUIRED, optional: [...OPTIONAL, 'License'] };
  const rows = await readCsv(path, columns).catch((error: unknown) => {
    throw error instanceof ApiError ? badFile([error.message]) : error;
  });
  if (rows.length > MAX_ROWS)
    throw badFile([`It has ${rows.length} rows, and the limit is ${MAX_ROWS}. Split it.`]);
  const entries: Entry[] = [];
  const problems: Problem[] = [];
  for (const { row, values } of rows) {
    const cells = new Cells({ row, values: { Licence: values.License ?? '', ...values } });
    const [type, company] = [cells.choice('Type', TYPES), cells.name('Company')];
    const particulars = type && particularsIn(cells, type);
    if (type) cells.refuseUnread(type);
    problems.push(...cells.problems);
    if (particulars && cells.problems.length === 0)
      entries.push({ ...particulars, line: row, company });
  }
  requireNone([...problems, ...repeatsIn(entries)]);
  const companies = new Set(entries.map(({ company }) => company.toLowerCase())).size;
  if (companies > MAX_COMPANIES)
    throw badFile([`It has ${companies} companies, and the limit is ${MAX_COMPANIES}. Split it.`]);
  return entries;
}
