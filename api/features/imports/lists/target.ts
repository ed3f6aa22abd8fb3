import { storableLine } from '../../../importers/storable';
import type { Scope } from '../../../platform/access/scope';
import { ApiError } from '../../../platform/errors';
import type { ListChange } from '../journal';
import type { Note } from '../notes';
import { Tally } from '../tally';

/** One pass of a list over a company's records, and what came of it. */
export class ListRun {
  readonly tally = new Tally();
  readonly notes: Note[] = [];
  readonly changes: ListChange[] = [];
  private readonly firstRows = new Map<string, number>();

  constructor(
    readonly companyUuid: string,
    readonly allowCidrs: readonly string[],
  ) {}

  /** Without a change, the record was as the row has it. */
  record(name: string, detail: string, change?: ListChange): void {
    const outcome = change ? (change.before ? 'updated' : 'created') : 'unchanged';
    this.tally.add([{ name, asset: detail, severity: null, outcome }]);
    if (change) this.changes.push(change);
  }

  /** A refusal rejects its own row only, so `apply` must refuse before it writes. */
  async each<Row extends { row: number }>(
    rows: readonly Row[],
    keyOf: (row: Row) => string,
    apply: (row: Row) => Promise<void>,
  ): Promise<void> {
    for (const row of rows) {
      const twin = this.firstRows.get(keyOf(row).toLowerCase());
      if (twin) {
        this.notes.push({ row: row.row, reason: `Row ${twin} has ${keyOf(row)} too.` });
        continue;
      }
      try {
        await apply(row);
        this.firstRows.set(keyOf(row).toLowerCase(), row.row);
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        this.notes.push({ row: row.row, reason: error.message });
      }
    }
  }
}

/** How a short list goes into the product, in one transaction and with the caller's own rights, and out again. */
export interface SheetTarget<Row> {
  /** Adds and updates, and removes nothing. */
  apply(scope: Scope, rows: Row[], run: ListRun): Promise<void>;
  /** Whether any that it added has come into use, in a way that the audit trail does not tie to it. */
  isInUse?(scope: Scope, added: string[]): Promise<boolean>;
  undo(
    scope: Scope,
    companyUuid: string,
    added: string[],
    updated: Required<ListChange>[],
  ): Promise<void>;
}

/** A cell's value, unless it is empty or is only what is stored with its spaces tidied. */
export function unlessSame(cell: string | null, stored?: string | null): string | undefined {
  return cell && cell !== storableLine(stored ?? '') ? cell : undefined;
}

/** The fields of `wanted` that are given and differ, and what `stored` has for them. */
export function differences<Fields extends object>(
  stored: Fields,
  wanted: Partial<Fields>,
): { after: Partial<Fields>; before: Partial<Fields> } | undefined {
  const [after, before]: [Partial<Fields>, Partial<Fields>] = [{}, {}];
  for (const field in wanted) {
    const value = wanted[field];
    if (value === undefined || value === stored[field]) continue;
    after[field] = value;
    before[field] = stored[field];
  }
  return Object.keys(after).length > 0 ? { after, before } : undefined;
}
