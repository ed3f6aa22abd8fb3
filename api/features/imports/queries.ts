import { sql, type RawBuilder } from 'kysely';
import type { RejectedRow } from '../../importers/report';
import { KINDS } from '../../importers/sheets/kinds';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { found } from '../../platform/errors';
import { containing, mapPage, paginate, type Page } from '../../platform/http/list';
import { now } from '../../platform/time';
import type { Origin } from '../assets/service';
import { inCompanies, selectCompanies } from '../companies/selection';
import type { ImportListQuery, ScanImport } from './schemas';

const LISTED_NOTES = 100;

function firstNotes(isRejected: boolean): RawBuilder<RejectedRow[]> {
  return sql`(select coalesce(jsonb_agg(jsonb_build_object('row', line, 'reason', reason) order by position), '[]')
    from (select * from import_notes where import_uuid = imports.uuid and is_rejected = ${isRejected}
      order by position limit ${LISTED_NOTES}) as notes)`;
}

/** Dry runs are found by uuid only. A feed's import is not listed. */
export async function listImports(scope: Scope, query: ImportListQuery): Promise<Page<ScanImport>> {
  const companies = await selectCompanies(scope, query);
  let rows = scope.db
    .selectFrom('imports')
    .selectAll()
    .select([firstNotes(true).as('rejected_rows'), firstNotes(false).as('warning_rows')])
    .where(companies ? inCompanies(companies) : sql<boolean>`coalesce(${inCompanies(null)}, true)`)
    .where(query.uuids ? isAnyOf('uuid', query.uuids) : sql<boolean>`not dry_run`);
  if (query.search) rows = rows.where('file_name', 'ilike', containing(query.search));
  const page = await paginate(scope.db, rows, query, { sorts: { created_at: [sql`created_at`] } });
  return mapPage(page, ({ columns, undo_until: until, ...row }) => {
    const done = Math.min(1, row.steps_done / Math.max(1, row.steps_total));
    const labelOf = (field: string | null): string | null =>
      (row.kind && field && KINDS[row.kind].fields[field]?.label) ?? null;
    return {
      ...row,
      columns: columns.map((column) => ({ ...column, label: labelOf(column.field) })),
      undo_until: until && until > now() ? until : null,
      progress: { queued: 0, running: done, failed: 0, complete: 1, undoing: 1 - done, undone: 1 }[
        row.status
      ],
    };
  });
}

export async function getImport(scope: Scope, uuid: string): Promise<ScanImport> {
  const { data } = await listImports(scope, { uuids: [uuid], sort_by: 'created_at' });
  return found(data[0], 'Import');
}

/**
 * A file dates from its first import at the latest. Sending it again is therefore no new
 * sighting, even when it carries no times of its own.
 */
export async function originOf(
  { db }: Scope,
  file: { company_uuid: string; file_hash: string; format: string; created_at: string },
): Promise<Origin> {
  const first = await db
    .selectFrom('imports')
    .select('created_at')
    .where('company_uuid', '=', file.company_uuid)
    .where('file_hash', '=', file.file_hash)
    .where('dry_run', '=', false)
    .where('status', 'not in', ['failed', 'undone'])
    .orderBy('created_at')
    .limit(1)
    .executeTakeFirst();
  return {
    companyUuid: file.company_uuid,
    source: file.format,
    seenAt: (first ?? file).created_at,
  };
}
