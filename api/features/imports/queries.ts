import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { found } from '../../platform/errors';
import { containing, mapPage, paginate, type Page } from '../../platform/http/list';
import type { Origin } from '../assets/service';
import { inCompanies, selectCompanies } from '../companies/selection';
import type { ImportListQuery, ScanImport } from './schemas';

/** Dry runs are found by uuid only. A feed's import belongs to no company, and is not listed. */
export async function listImports(scope: Scope, query: ImportListQuery): Promise<Page<ScanImport>> {
  let rows = scope.db
    .selectFrom('imports')
    .selectAll()
    .where(inCompanies(await selectCompanies(scope, query)))
    .where(query.uuids ? isAnyOf('uuid', query.uuids) : sql<boolean>`not dry_run`);
  if (query.search) rows = rows.where('file_name', 'ilike', containing(query.search));
  const page = await paginate(scope.db, rows, query, { sorts: { created_at: [sql`created_at`] } });
  return mapPage(page, (row) => ({
    ...row,
    progress: row.status === 'complete' ? 1 : row.steps_done / Math.max(1, row.steps_total),
  }));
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
    .orderBy('created_at')
    .limit(1)
    .executeTakeFirst();
  return {
    companyUuid: file.company_uuid,
    source: file.format,
    seenAt: (first ?? file).created_at,
  };
}
