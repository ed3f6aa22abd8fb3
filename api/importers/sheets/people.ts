import { departmentNamed } from '../../features/people/names';
import { email } from '../../platform/http/fields';
import { quoted } from '../tool-finding';
import { DOMAIN } from './scope';
import { headingsOf, RowProblem, type SheetKind } from './sheet-kind';

export interface ListedPerson {
  /** Empty where the file does not say. */
  name: string;
  department: string | null;
  addresses: string[];
}

const MAX_CELL_LENGTH = 20_000;

// With the names that directories and HR systems give these columns.
const FIELDS = {
  name: { label: 'Name', aliases: ['Full Name', 'Display Name'], example: 'Finance Lead' },
  email: {
    label: 'Email',
    aliases: ['Emails', 'Email Address', 'Mail', 'Work Email', 'Personal Email'],
    isRequired: true,
    isList: true,
    example: 'finance.lead@example.com',
  },
  department: { label: 'Department', aliases: ['Team'], example: 'Finance' },
  first_name: { label: 'First Name', aliases: ['Given Name'] },
  last_name: { label: 'Last Name', aliases: ['Surname', 'Family Name'] },
};

/** One cell may list several, and each may be as a mail program copies it: `Name <address>`. */
function addressesIn(cell: string): string[] {
  if (cell.length > MAX_CELL_LENGTH) throw new RowProblem('It has too many email addresses.');
  const bare = cell.replace(/(?<=^|[;>])[^<>;@]*<([^<>]*)>/g, ' $1 ').replace(/\p{Cf}/gu, '');
  return bare
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map((text) => {
      const address = email.safeParse(text.replace(/^mailto:/i, '')).data;
      if (address) return address;
      throw new RowProblem(`${quoted(text)} is not an email address.`);
    });
}

export const people: SheetKind<ListedPerson, keyof typeof FIELDS> = {
  noun: 'people',
  maxRows: 10_000,
  fields: FIELDS,
  fit(has) {
    if (!has(...headingsOf(FIELDS.email))) return 0;
    const isNamed = has('Name') && !has(...headingsOf(DOMAIN));
    return isNamed || has('Department', 'First Name', 'Full Name', 'Display Name') ? 2 : 1;
  },
  read: (cells) => ({
    name:
      cells.line('name') ||
      `${cells.line('first_name', 127)} ${cells.line('last_name', 127)}`.trim(),
    department: departmentNamed(cells.line('department')),
    addresses: [...new Set(addressesIn(cells.text('email')))],
  }),
};
