import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { insertMany } from '../../platform/database/bulk';
import { groupedBy } from '../../platform/grouping';
import type { RequestNote } from '../../sources/request-notes';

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
