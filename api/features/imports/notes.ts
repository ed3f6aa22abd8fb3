import { sql } from 'kysely';
import type { RejectedRow } from '../../importers/report';
import type { Scope } from '../../platform/access/scope';
import { insertMany } from '../../platform/database/bulk';
import { toCsv } from '../../platform/http/csv';
import { addressesIn, BARRED, barredAmong } from './barred-addresses';
import { requireRights } from './permissions';
import { getImport } from './queries';

/** A row that was rejected, or that went in with a warning. */
export interface Note extends RejectedRow {
  isWarning?: boolean;
  /** Its values must not be kept. */
  isPrivate?: boolean;
}

export function countNotes(notes: readonly Note[]): { rejected: number; warnings: number } {
  const warnings = notes.filter((note) => note.isWarning).length;
  return { rejected: notes.length - warnings, warnings };
}

export async function saveNotes(
  scope: Scope,
  { uuid, company_uuid }: { uuid: string; company_uuid: string | null },
  notes: readonly Note[],
  cells?: ReadonlyMap<number, string[]>,
): Promise<void> {
  const rows = notes
    .toSorted((a, b) => a.row - b.row)
    .map(({ row, reason, isWarning, isPrivate }, position) => ({
      ...{ import_uuid: uuid, company_uuid, position, line: row, is_rejected: !isWarning, reason },
      cells: (!isPrivate && cells?.get(row)) || [],
    }));
  const named = rows.map((row) => addressesIn([row.reason, ...row.cells].join(' ')));
  const barred = company_uuid ? await barredAmong(scope, company_uuid, named.flat()) : new Set();
  const kept = rows.map((row, at) =>
    named[at]?.some((address) => barred.has(address)) ? { ...row, reason: BARRED, cells: [] } : row,
  );
  await insertMany(scope.db, 'import_notes', kept);
}

/** A spreadsheet's rows come with their values, under headings that import again as they are. */
export async function notesAsCsv(scope: Scope, uuid: string): Promise<string> {
  const { columns, kind } = await getImport(scope, uuid);
  requireRights(scope.actor, kind);
  const notes = await scope.db
    .selectFrom('import_notes')
    .select([
      'line',
      'reason',
      'cells',
      sql<string>`case when is_rejected then 'rejected' else 'warning' end`.as('outcome'),
    ])
    .where('import_uuid', '=', uuid)
    .orderBy('position')
    .execute();
  const labels = columns.flatMap(({ label }) => label ?? []);
  const rows = notes.map(({ line, outcome, reason, cells }) => [
    line,
    outcome,
    reason,
    ...labels.map((_, at) => cells[at]),
  ]);
  return toCsv([['Row', 'Outcome', 'Reason', ...labels], ...rows], true);
}
