import { DATE_ORDERS } from '../api/importers/dates';
import { KIND_NAMES } from '../api/importers/sheets/kinds';
import type { SheetOptions } from '../api/importers/sheets/layout';
import { UsageError } from './exit-code';

export const SHEET_FLAGS = {
  kind: { type: 'string' },
  worksheet: { type: 'string' },
  'header-row': { type: 'string' },
  column: { type: 'string', multiple: true },
  'date-order': { type: 'string' },
} as const;

export const SHEET_ADVICE = {
  columns: `Use --kind ${KIND_NAMES.join('|')}, --column HEADING=FIELD, --header-row N or --worksheet NAME.`,
  date_order: `Use --date-order ${DATE_ORDERS.join('|')}.`,
};

type Flags = Partial<
  Record<'kind' | 'worksheet' | 'header-row' | 'date-order', string> & { column: string[] }
>;

function oneOf<Choice extends string>(
  flag: string,
  given: string | undefined,
  choices: readonly Choice[],
): Choice | undefined {
  const choice = choices.find((one) => one === given);
  if (given !== undefined && !choice)
    throw new UsageError(`--${flag} must be one of: ${choices.join(', ')}.`);
  return choice;
}

function choiceIn(text: string): [heading: string, field: string | null] {
  const [, heading, field] = /^(.+)=(.*)$/.exec(text) ?? [];
  if (!heading)
    throw new UsageError('--column takes HEADING=FIELD, or HEADING= to leave a column out.');
  return [heading, field || null];
}

export function sheetOptionsIn(flags: Flags): SheetOptions {
  const row = flags['header-row'];
  if (row !== undefined && !/^\d{1,6}$/.test(row))
    throw new UsageError('--header-row takes a line number, or 0 for none.');
  return {
    kind: oneOf('kind', flags.kind, KIND_NAMES),
    worksheet: flags.worksheet,
    header_row: row === undefined ? undefined : Number(row),
    columns: flags.column && Object.fromEntries(flags.column.map(choiceIn)),
    date_order: oneOf('date-order', flags['date-order'], DATE_ORDERS),
  };
}
