import { companies } from './companies';
import { people } from './people';
import { risks } from './risks';
import { domains, ipRanges } from './scope';
import type { SheetKind } from './sheet-kind';
import { suppliers } from './suppliers';

export const KIND_NAMES = [
  'domains',
  'ip-ranges',
  'people',
  'suppliers',
  'companies',
  'risks',
] as const;
export type KindName = (typeof KIND_NAMES)[number];

const DEFINED = { domains, 'ip-ranges': ipRanges, people, suppliers, companies, risks };

export type Rows = { [Name in KindName]: ReturnType<(typeof DEFINED)[Name]['read']> };
export type RowOf<Name extends KindName> = Rows[Name] & { row: number };

export const KINDS: { [Name in KindName]: SheetKind<Rows[Name]> } = DEFINED;

/** A header, and one row that shows how values are written. */
export function templateOf(kind: KindName): string[][] {
  const shown = Object.values(KINDS[kind].fields).filter(({ example }) => example !== undefined);
  return [shown.map(({ label }) => label), shown.map(({ example = '' }) => example)];
}
