import { sql, type RawBuilder } from 'kysely';
import type { Actor } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { ApiError, found } from '../../platform/errors';
import { containing, paginate, type Page } from '../../platform/http/list';
import {
  inCompanies,
  requireCompany,
  selectCompanies,
  type CompanyQuery,
  type CompanySelection,
} from '../companies/selection';
import { requirePaid } from '../free-licence/listing';
import { hasExpired } from '../licences/tiers';
import { readableSections } from './kinds';
import type { ReportListQuery } from './schemas';
import { abridged, type Section } from './snapshot';
import type { StoredReport } from './tables';

export const NO_REPORTS = 'Reports are not part of the free licence.';
export const PREVIEW_ROWS = 25;

const SORTS = { created_at: [sql`created_at`], title: [sql`lower(title)`] };

export async function requirePaidCompany(scope: Scope, given?: string): Promise<string> {
  const companyUuid = await requireCompany(scope, given);
  await requirePaid(scope, [companyUuid], NO_REPORTS);
  return companyUuid;
}

/** Rows that are asked for by uuid are simply missing: row-level security hides a free company's. */
export async function selectPaidCompanies(
  scope: Scope,
  query: CompanyQuery,
): Promise<CompanySelection> {
  const companies = await selectCompanies(scope, query);
  if (!query.uuids) await requirePaid(scope, companies, NO_REPORTS);
  return companies;
}

/** For a row of `reports`. */
export function isOpenTo(actor: Actor): RawBuilder<boolean> {
  return sql`sections <@ ${readableSections(actor)}::text[]`;
}

export async function listReports(
  scope: Scope,
  query: ReportListQuery,
): Promise<Page<StoredReport>> {
  let rows = scope.db
    .selectFrom('reports')
    .selectAll()
    .where(inCompanies(await selectPaidCompanies(scope, query)))
    .where(isOpenTo(scope.actor));
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.type) rows = rows.where(isAnyOf('type', query.type));
  if (query.status) rows = rows.where(isAnyOf('status', query.status));
  if (query.search)
    rows = rows.where(
      sql<boolean>`title || ' ' || (select name from companies where companies.uuid = company_uuid)
        ilike ${containing(query.search)}`,
    );
  return paginate(scope.db, rows, query, { sorts: SORTS });
}

export async function getReport(scope: Scope, uuid: string): Promise<StoredReport> {
  const { data } = await listReports(scope, { uuids: [uuid], sort_by: 'created_at' });
  return found(data[0], 'Report');
}

export async function getPreview(scope: Scope, uuid: string): Promise<Section[]> {
  const { snapshot } = await scope.db
    .selectFrom('report_contents')
    .select('snapshot')
    .where('report_uuid', '=', (await getReport(scope, uuid)).uuid)
    .executeTakeFirstOrThrow();
  return abridged(snapshot.sections, PREVIEW_ROWS);
}

export async function getPdf({ db }: Scope, { uuid, status }: StoredReport): Promise<Buffer> {
  if (status === 'failed')
    throw new ApiError(
      409,
      'REPORT_FAILED',
      'The PDF could not be made. Save the report to try again.',
    );
  const contents = await db
    .selectFrom('report_contents')
    .select('pdf')
    .where('report_uuid', '=', uuid)
    .executeTakeFirst();
  if (status === 'ready' && contents?.pdf) return contents.pdf;
  throw new ApiError(409, 'REPORT_NOT_READY', 'The PDF is still being made.');
}

/** Why the company's reports may not be mailed now, if they may not. */
export async function mailingStanding(
  scope: Scope,
  companyUuid: string,
): Promise<{ isDemo: boolean } | { obstacle: string }> {
  const company = await scope.db
    .selectFrom('companies')
    .select(['archived_at', 'is_active', 'is_demo', 'licence_tier', 'licence_expires_at'])
    .where('uuid', '=', companyUuid)
    .executeTakeFirstOrThrow();
  if (company.archived_at) return { obstacle: 'The company was archived.' };
  if (!company.is_active) return { obstacle: 'The company is inactive.' };
  if (hasExpired(company.licence_expires_at)) return { obstacle: 'The licence has expired.' };
  if (company.licence_tier === 'free') return { obstacle: NO_REPORTS };
  return { isDemo: company.is_demo };
}
