import { stripVTControlCharacters } from 'node:util';
import { readCsv, type CsvRow } from '../../platform/csv-reading';
import { invalid } from '../../platform/errors';
import type { CsvColumns } from '../../platform/http/csv';
import { email } from '../../platform/http/fields';
import { departmentNamed } from './names';
import type { Person } from './schemas';

export const PERSON_CSV_COLUMNS: CsvColumns<Person> = {
  Name: (person) => person.name,
  Email: (person) => person.emails.map((own) => own.email).join('; '),
  Department: (person) => person.department,
  Identity: (person) => person.identity_type,
  VIP: (person) => (person.is_vip ? 'Yes' : 'No'),
  Grade: (person) => person.graded_threat_score?.score,
  'Threat Score': (person) => person.threat_score,
  Critical: (person) => person.severity_breakdown.critical,
  High: (person) => person.severity_breakdown.high,
  Medium: (person) => person.severity_breakdown.medium,
  Low: (person) => person.severity_breakdown.low,
  Informational: (person) => person.severity_breakdown.informational,
  'Latest Risk': (person) => person.latest_risk_at,
  UUID: (person) => person.uuid,
};

export interface ListedPerson {
  row: number;
  /** Empty where the file does not say. */
  name: string;
  department: string | null;
  addresses: string[];
}

const MAX_PEOPLE = 10_000;

// The names that directories and HR systems give these columns.
const ADDRESS_COLUMNS = [
  'Email',
  'Emails',
  'Email Address',
  'Mail',
  'Work Email',
  'Personal Email',
];
const NAME_COLUMNS = ['Name', 'Full Name', 'Display Name'];
const COLUMNS = [...ADDRESS_COLUMNS, ...NAME_COLUMNS, 'First Name', 'Last Name', 'Department'];

/** One cell may list several, and each may be as a mail program copies it: `Name <address>`. */
function addressesIn(cell: string, row: number): string[] {
  const bare = cell.replace(/(?<=^|[;>])[^<>;@]*<([^<>]*)>/g, ' $1 ').replace(/\p{Cf}/gu, '');
  return bare
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map((text) => {
      const address = email.safeParse(text.replace(/^mailto:/i, '')).data;
      if (address) return address;
      throw invalid('file', `Line ${row}: "${text.slice(0, 80)}" is not an email address.`);
    });
}

function personIn({ row, values }: CsvRow): ListedPerson {
  const checked = (label: string, text = ''): string => {
    if (text.length > 255)
      throw invalid('file', `Line ${row}: the ${label} is over 255 characters.`);
    return stripVTControlCharacters(text)
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim();
  };
  const name =
    NAME_COLUMNS.map((column) => values[column]).find(Boolean) ??
    [values['First Name'], values['Last Name']].filter(Boolean).join(' ');
  const addresses = ADDRESS_COLUMNS.flatMap((column) => addressesIn(values[column] ?? '', row));
  return {
    row,
    name: checked('name', name),
    department: departmentNamed(checked('department', values.Department)),
    addresses: [...new Set(addresses)],
  };
}

export async function readPeople(path: string): Promise<ListedPerson[]> {
  const rows = await readCsv(path, { required: [], optional: COLUMNS });
  if (!ADDRESS_COLUMNS.some((column) => rows[0]?.values[column] !== undefined))
    throw invalid('file', 'The file has no column named "Email". Its header should name one.');
  if (rows.length > MAX_PEOPLE)
    throw invalid(
      'file',
      `The file has more than ${MAX_PEOPLE.toLocaleString('en')} people. Upload it in parts.`,
    );
  return rows.map(personIn);
}
