import { sql, type RawBuilder } from 'kysely';
import { can } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { found } from '../../platform/errors';
import { containing, mapPage, paginate, type Page } from '../../platform/http/list';
import { LICENCE } from '../licences/limits';
import {
  blockCount,
  hasExpired,
  isOrganisationTier,
  levelOfTier,
  LIMIT_KEYS,
  limitOf,
  TIERS,
} from '../licences/tiers';
import { presentOrganisation } from '../organisations/schemas';
import type { StoredOrganisation } from '../organisations/tables';
import { gradeOf, scoresOf } from '../threat-scores/formula';
import type { Company, CompanyListQuery } from './schemas';

/** The companies that the caller knows by name: a wider set than those whose data they see. */
export function isKnownCompany({ actor }: Scope): RawBuilder<boolean> {
  const live = sql<boolean>`companies.archived_at is null`;
  if (actor.isStaff && can(actor, 'companies:viewAny')) return live;
  return sql`${live} and (companies.uuid = ${actor.ownCompanyUuid}
    or companies.organisation_uuid = ${actor.organisationUuid})`;
}

const SORTS = {
  name: [sql`lower(companies.name)`],
  threat_score: [sql`coalesce(scores.score, -1)`],
  license_name: [sql`array_position(${TIERS}::text[], licence_tier)`],
  latest_risk_at: [sql`coalesce(scores.latest_risk_at, '-infinity')`],
  created_at: [sql`companies.created_at`],
};

export async function listCompanies(scope: Scope, query: CompanyListQuery): Promise<Page<Company>> {
  const { db, actor } = scope;
  let rows = db
    .selectFrom('companies')
    .leftJoin('threat_scores as scores', (join) =>
      join
        .onRef('scores.company_uuid', '=', 'companies.uuid')
        .on(sql.lit(can(actor, 'risks:viewAny'))),
    )
    .selectAll('companies')
    .select([
      'scores.score',
      'scores.counts',
      'scores.latest_risk_name',
      'scores.latest_risk_at',
      LICENCE.as('licence'),
      sql<StoredOrganisation | null>`(select to_json(organisations) from organisations
        where organisations.uuid = companies.organisation_uuid)`.as('organisation'),
      sql<string[]>`array(select organisation_uuid from data_access_grants
        where company_uuid = companies.uuid)`.as('company_data_access'),
    ])
    .where(isKnownCompany(scope));
  if (query.uuids) rows = rows.where(isAnyOf('companies.uuid', query.uuids));
  if (query.company_uuid) rows = rows.where('companies.uuid', '=', query.company_uuid);
  if (query.organisation_uuid) rows = rows.where('organisation_uuid', '=', query.organisation_uuid);
  if (query.search) rows = rows.where('name', 'ilike', containing(query.search));
  if (query.license) rows = rows.where(isAnyOf('licence_tier', query.license));
  if (query.is_active !== undefined) rows = rows.where('is_active', '=', query.is_active);
  if (query.grade) {
    const [lowest, highest] = scoresOf(query.grade);
    rows = rows.where('scores.score', '>=', lowest).where('scores.score', '<=', highest);
  }
  if (query.trial === 'trial') rows = rows.where('licence_tier', '=', 'trial');
  const isExpired = sql<boolean>`coalesce(licence_expires_at <= now(), false)`;
  if (query.trial === 'expired') rows = rows.where(isExpired);
  if (query.expired !== undefined) rows = rows.where(isExpired, '=', query.expired);

  const page = await paginate(db, rows, query, { sorts: SORTS, tieBreak: [sql`companies.uuid`] });
  const hasAccess = (uuid: string): boolean => actor.isStaff || actor.companyUuids.includes(uuid);
  return mapPage(page, (row) => ({
    ...row,
    organisation: row.organisation && presentOrganisation(row.organisation),
    is_master: row.organisation?.master_company_uuid === row.uuid,
    license: {
      acl_name: row.licence_tier,
      level: levelOfTier(row.licence_tier),
      expires_at: row.licence_expires_at,
      block_count: blockCount(row.licence),
      limits: LIMIT_KEYS.map((key) => ({ key, limit: limitOf(row.licence, key) })),
    },
    expired: hasExpired(row.licence_expires_at),
    has_data_access: hasAccess(row.uuid),
    needs_admin:
      hasAccess(row.uuid) &&
      !row.has_had_admin &&
      !row.is_operator &&
      !isOrganisationTier(row.licence_tier),
    threat_score: row.score,
    graded_threat_score:
      row.score === null || row.counts === null
        ? null
        : { score: gradeOf(row.score), breakdown: { severity: row.counts.severity } },
    latest_risk: row.latest_risk_name,
  }));
}

export async function getCompany(scope: Scope, uuid: string): Promise<Company> {
  const { data } = await listCompanies(scope, { uuids: [uuid], sort_by: 'name' });
  return found(data[0], 'Company');
}

/** The organisation's companies that count against its licence, the master included. */
export async function countMembers({ db }: Scope, organisationUuid: string): Promise<number> {
  const { count } = await db
    .selectFrom('companies')
    .select(sql<number>`count(*)`.as('count'))
    .where('organisation_uuid', '=', organisationUuid)
    .where('archived_at', 'is', null)
    .executeTakeFirstOrThrow();
  return count;
}
