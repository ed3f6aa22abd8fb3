import { sql } from 'kysely';
import { requireStaff } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { containing, mapPage, paginate, type Page } from '../../platform/http/list';
import { requireCompany } from '../companies/selection';
import { severityAt } from '../severities/severity';
import type { ReviewItem, ReviewListQuery } from './schemas';

const RISKS = sql`
  select risks.uuid, 'risk' as kind, review as status, risks.company_uuid,
    null::uuid as assessment_uuid, companies.name as owner_name, risks.name, subject, severity,
    coalesce(write_up ->> 'description', '') as description,
    coalesce(write_up -> 'additional_information', '[]') as evidence, risks.created_at
  from risks join companies on companies.uuid = risks.company_uuid
    left join risk_details on risk_uuid = risks.uuid
  where review in ('pending', 'rejected') and archived_at is null`;

// What only hangs from another that waits is left out: the decision on that one settles it.
const ASSETS = sql`
  select assets.uuid, 'asset', coalesce(assets.review, 'pending'), assets.company_uuid,
    null, companies.name, assets.value, assets.type, null,
    coalesce(assets.standing_reason, ''),
    case when link.uuid is null then '[]' else jsonb_build_array(
      jsonb_build_object('label', 'Found from', 'value', origin.value),
      jsonb_build_object('label', 'Seen', 'value', link.evidence)) end,
    assets.created_at
  from assets join companies on companies.uuid = assets.company_uuid
    left join asset_links as link on link.uuid = assets.via_link_uuid
    left join assets as origin on origin.uuid =
      case when link.from_uuid is null then assets.parent_uuid else link.from_uuid end
  where archived_at is null and (assets.review = 'rejected' or (assets.standing = 'pending'
    and assets.review is null and origin.standing is distinct from 'pending'))`;

const SUPPLIER_FINDINGS = sql`
  select finding.uuid, 'supplier_finding', review, null,
    assessment_uuid, coalesce(assessment.name, domain), finding.name, subject, severity,
    description,
    jsonb_build_array(jsonb_build_object('label', 'Supplier''s domain', 'value', domain),
      jsonb_build_object('label', 'Seen', 'value', evidence)),
    found_at
  from supplier_findings as finding
    join supplier_assessments as assessment on assessment.uuid = assessment_uuid
  where review <> 'approved' and resolved_at is null`;

const ITEMS = sql<
  Omit<ReviewItem, 'severity'> & { severity: number | null }
>`(${RISKS} union all ${ASSETS} union all ${SUPPLIER_FINDINGS})`;

export async function listReviewItems(
  scope: Scope,
  query: ReviewListQuery,
): Promise<Page<ReviewItem>> {
  requireStaff(scope.actor);
  let rows = scope.db.selectFrom(ITEMS.as('item')).selectAll();
  if (query.company_uuid)
    rows = rows.where('company_uuid', '=', await requireCompany(scope, query.company_uuid));
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.kind) rows = rows.where(isAnyOf('kind', query.kind));
  if (query.status) rows = rows.where('status', '=', query.status);
  if (query.search) {
    rows = rows.where(
      sql<boolean>`concat_ws(' ', name, subject, owner_name) ilike ${containing(query.search)}`,
    );
  }
  const page = await paginate(scope.db, rows, query, {
    sorts: { created_at: [sql`created_at`], owner_name: [sql`owner_name`], name: [sql`name`] },
  });
  return mapPage(page, (row) => ({
    ...row,
    severity: row.severity === null ? null : severityAt(row.severity),
  }));
}
