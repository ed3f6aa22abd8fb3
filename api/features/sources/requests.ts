import { sql } from 'kysely';
import { requireStaff } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { insertMany } from '../../platform/database/bulk';
import { isAnyOf } from '../../platform/database/database';
import { groupedBy } from '../../platform/grouping';
import { containing, paginate, type Page } from '../../platform/http/list';
import type { RequestNote } from '../../sources/request-notes';
import type { RequestListQuery, SourceRequest } from './schemas';

/** For each source and company. */
const REQUESTS_KEPT = 50;

/** Logs requests that were made for a company, or for all with null, and drops its oldest. */
export async function logRequests(
  { db }: Scope,
  companyUuid: string | null,
  notes: readonly RequestNote[],
): Promise<void> {
  const isOwn = companyUuid ? sql`company_uuid = ${companyUuid}` : sql`company_uuid is null`;
  for (const [source, own] of groupedBy(notes, (note) => note.source)) {
    const rows = own.slice(-REQUESTS_KEPT).map(({ target, status, body, durationMs, at }) => ({
      company_uuid: companyUuid,
      source_key: source,
      target,
      response_status_code: status,
      response_body: body,
      duration_ms: durationMs,
      created_at: at,
    }));
    await insertMany(db, 'source_requests', rows);
    await sql`delete from source_requests where uuid in (
      select uuid from source_requests where ${isOwn} and source_key = ${source}
      order by created_at desc offset ${REQUESTS_KEPT})`.execute(db);
  }
}

export async function listRequests(
  { db, actor }: Scope,
  query: RequestListQuery,
): Promise<Page<SourceRequest>> {
  requireStaff(actor);
  let rows = db
    .selectFrom('source_requests as requests')
    .innerJoin('sources', 'sources.key', 'requests.source_key')
    .leftJoin('companies', 'companies.uuid', 'requests.company_uuid')
    .selectAll('requests')
    .select(['sources.uuid as source_uuid', sql<boolean>`companies.is_demo is true`.as('is_demo')]);
  if (query.uuids) rows = rows.where(isAnyOf('requests.uuid', query.uuids));
  if (query.source_uuid) rows = rows.where('sources.uuid', '=', query.source_uuid);
  if (query.search) rows = rows.where('target', 'ilike', containing(query.search));
  return paginate(db, rows, query, {
    sorts: { created_at: [sql`requests.created_at`] },
    tieBreak: [sql`requests.uuid`],
  });
}
