import { sql } from 'kysely';
import type { z } from 'zod';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { found } from '../../platform/errors';
import { containing, mapPage, paginate, type Page } from '../../platform/http/list';
import { inCompanies, requireCompany, selectCompanies } from '../companies/selection';
import { licenceOf } from '../licences/limits';
import { limitOf } from '../licences/tiers';
import { SEVERITIES } from '../severities/severity';
import { accreditationsOf } from '../supplier-ratings/accreditations';
import { getAssessment, presentRating, RATING_COLUMNS } from '../supplier-ratings/queries';
import { IS_ASSESSING, IS_STALE } from '../supplier-ratings/queue';
import { GRADES, scoresOf, type Grade } from '../threat-scores/formula';
import { fullName } from '../users/queries';
import type { fullSupplier, portfolio, Supplier, SupplierListQuery } from './schemas';
import { IMPACTS } from './tables';

const GRADE = sql<Grade | null>`case ${sql.join(
  GRADES.map((grade) => sql`when score <= ${sql.lit(scoresOf(grade)[1])} then ${sql.lit(grade)}`),
  sql` `,
)} end`;

const SORTS = {
  name: [sql`lower(suppliers.name)`],
  domain: [sql`domain`],
  score: [sql`coalesce(score, -1)`],
  severity_breakdown: SEVERITIES.map(
    (severity) => sql`coalesce((counts ->> ${sql.lit(severity)})::integer, 0)`,
  ),
  business_impact: [
    sql`coalesce(array_position(${IMPACTS}::text[], business_impact), 0)`,
    sql`coalesce(score, -1)`,
  ],
  latest_breach_at: [sql`coalesce(latest_breach_at, 'epoch')`],
  latest_risk_at: [sql`coalesce(latest_risk_at, 'epoch')`],
  review_on: [sql`coalesce(review_on, 'infinity')`],
  created_at: [sql`suppliers.created_at`],
};

export async function listSuppliers(
  scope: Scope,
  query: SupplierListQuery,
): Promise<Page<Supplier>> {
  let rows = scope.db
    .selectFrom('suppliers')
    .innerJoin('supplier_assessments as assessed', 'assessed.uuid', 'assessment_uuid')
    .selectAll('suppliers')
    .select(RATING_COLUMNS)
    .select([
      IS_ASSESSING.as('is_assessing'),
      IS_STALE.as('is_stale'),
      sql<string | null>`(select ${fullName} from users where users.uuid = owner_uuid)`.as(
        'owner_name',
      ),
    ])
    .where(inCompanies(await selectCompanies(scope, query)));
  if (query.uuids) rows = rows.where(isAnyOf('suppliers.uuid', query.uuids));
  if (query.updated_since) rows = rows.where('updated_at', '>=', query.updated_since);
  if (query.assessment_uuid) rows = rows.where('assessment_uuid', '=', query.assessment_uuid);
  if (query.search)
    rows = rows.where(
      sql<boolean>`suppliers.name || ' ' || domain ilike ${containing(query.search)}`,
    );
  if (query.grade)
    rows = rows.where(sql<boolean>`coalesce(${GRADE}, 'none') = any(${query.grade})`);
  if (query.business_impact)
    rows = rows.where(
      sql<boolean>`coalesce(business_impact, 'none') = any(${query.business_impact})`,
    );
  const page = await paginate(scope.db, rows, query, {
    sorts: SORTS,
    tieBreak: [sql`suppliers.uuid`],
  });
  return mapPage(page, (row) => ({ ...row, ...presentRating(row) }));
}

export async function getSupplier(scope: Scope, uuid: string): Promise<Supplier> {
  return found(
    (await listSuppliers(scope, { uuids: [uuid], sort_by: 'name' })).data[0],
    'Supplier',
  );
}

export async function getFullSupplier(
  scope: Scope,
  uuid: string,
): Promise<z.infer<typeof fullSupplier>> {
  const own = await getSupplier(scope, uuid);
  const shared = await getAssessment(scope, own.assessment_uuid);
  return {
    ...shared,
    ...own,
    supplier_score: own.score,
    accreditations: await accreditationsOf(scope, own),
  };
}

/** How many suppliers a company has of each grade and business impact. */
export async function portfolioOf(
  scope: Scope,
  given?: string,
): Promise<z.infer<typeof portfolio>> {
  const companyUuid = await requireCompany(scope, given);
  const cells = await scope.db
    .selectFrom('suppliers')
    .innerJoin('supplier_assessments as assessed', 'assessed.uuid', 'assessment_uuid')
    .select([
      GRADE.as('grade'),
      'business_impact',
      sql<number>`count(*)`.as('count'),
      sql<number>`count(*) filter (where ${IS_ASSESSING})`.as('assessing'),
    ])
    .where('company_uuid', '=', companyUuid)
    .groupBy(sql`1, 2`)
    .orderBy(sql`1, 2`)
    .execute();
  return {
    cells,
    assessing_count: cells.reduce((total, cell) => total + cell.assessing, 0),
    limit: limitOf(await licenceOf(scope, companyUuid), 'supplier_limit'),
  };
}
