import type { Reading } from '../../features/scope/domain-input';
import { readDate, type DateOrder } from '../dates';
import { storableLine } from '../storable';
import { quoted } from '../tool-finding';

export interface Field {
  /** Its heading in the template, and in our own export. */
  label: string;
  /** What other programs call it, the likeliest first. */
  aliases?: string[];
  isRequired?: boolean;
  isDate?: boolean;
  /** Several columns may feed it. */
  isList?: boolean;
  /** For the template. A field with none is left out of it. */
  example?: string;
}

/** One kind of list. To add one, write this, list it in `kinds.ts`, and give it a `SheetTarget`. */
export interface SheetKind<Row, Key extends string = string> {
  /** In the plural, for a sentence. */
  noun: string;
  maxRows: number;
  fields: Record<Key, Field>;
  /** How sure it is that a header with these headings is its own: 0, maybe (1) or surely (2 and up). */
  fit(has: (...headings: string[]) => boolean): number;
  /** Throws `RowProblem`. */
  read(cells: SheetCells<Key>): Row;
}

/** What a spreadsheet shows, and saves, for a formula that failed. `#N/A` only says that there is no value. */
const FORMULA_ERROR = /^#(REF!|VALUE!|DIV\/0!|NAME\?|NUM!|NULL!|SPILL!|CALC!|ERROR!)$/;

/** Why one row cannot be used. */
export class RowProblem extends Error {}

export function headingsOf({ label, aliases = [] }: Field): string[] {
  return [label, ...aliases];
}

/** One row's values, by field. */
export class SheetCells<Key extends string> {
  constructor(
    private readonly fields: Record<Key, Field>,
    private readonly values: (key: Key) => string[],
    private readonly dateOrder: DateOrder | undefined,
  ) {}

  text(key: Key): string {
    const values = this.values(key).filter((value) => value && value !== '#N/A');
    const failed = values.find((value) => FORMULA_ERROR.test(value));
    if (failed)
      throw new RowProblem(
        `Its ${this.fields[key].label} is a formula with no result (${failed}). Mend or recalculate it, and save again.`,
      );
    const text = values.join('; ');
    if (!text && this.fields[key].isRequired)
      throw new RowProblem(`It has no ${this.fields[key].label}.`);
    return text;
  }

  /** On one line, and refused rather than cut when it is too long. */
  line(key: Key, maxLength = 255): string {
    const text = this.text(key);
    if (text.length > maxLength)
      throw new RowProblem(`Its ${this.fields[key].label} is over ${maxLength} characters.`);
    return storableLine(text, maxLength);
  }

  /** As one of the product's own input readers takes it. */
  reading(key: Key, read: (text: string) => Reading): string {
    const reading = read(this.line(key, 2048).replace(/\p{Cf}/gu, ''));
    if ('refusal' in reading) throw new RowProblem(reading.refusal);
    return reading.value;
  }

  time(key: Key): string | null {
    const text = this.text(key);
    const reading = readDate(text, this.dateOrder);
    // A year or a month alone is not the day that it would be read as.
    if ('time' in reading && !/^\d{4}([-/.]\d\d?)?$/.test(text)) return reading.time;
    throw new RowProblem(
      `Its ${this.fields[key].label}, ${quoted(text)}, is not a date. Write it as 2025-03-31.`,
    );
  }

  /** The first choice whose pattern the value has. Null for an empty cell. */
  choice<Choice extends string>(key: Key, choices: [Choice, RegExp][]): Choice | null {
    const text = this.text(key);
    const words = text
      .slice(0, 100)
      .toLowerCase()
      .replace(/[\s_-]+/g, ' ')
      .replace(/['’]/g, '');
    const choice = choices.find(([, pattern]) => pattern.test(words))?.[0];
    if (choice || !text) return choice ?? null;
    const known = choices.map(([name]) => name).join(', ');
    throw new RowProblem(
      `Its ${this.fields[key].label}, ${quoted(text)}, is not one of: ${known}.`,
    );
  }

  /** The uuid that our own export gave the row. Another program's ids mean nothing here. */
  uuid(key: Key): string | null {
    const text = this.text(key).toLowerCase();
    return /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/.test(text) ? text : null;
  }
}
