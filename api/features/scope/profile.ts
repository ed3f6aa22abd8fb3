import { sql, type RawBuilder } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import type { Tables } from '../../platform/database/tables';
import { requireCompany } from '../companies/selection';
import { LICENCE } from '../licences/limits';
import { limitOf } from '../licences/tiers';
import { OBSTACLE } from '../scans/service';
import { AUTHORISED_THROUGH, VERIFIED_THROUGH } from './queries';
import type { ScopeProfile } from './schemas';
import { SCOPE_STEPS, type ScopeStep } from './tables';

function countIn(table: keyof Tables, condition = sql`true`): RawBuilder<number> {
  return sql`(select count(*)::int from ${sql.table(table)}
    where company_uuid = companies.uuid and ${condition})`;
}

/** A step is done once the company has an entry in it, or has marked it as not needed. */
const STEP_COUNTS: Record<ScopeStep, RawBuilder<number>> = {
  domains: countIn('profile_domains'),
  ip_address_ranges: countIn('ip_ranges'),
  out_of_scope: countIn('asset_filters'),
  industries: countIn('company_industries'),
  technologies: countIn('company_technologies'),
  brand_images: countIn('brand_images'),
  infrastructure_scanning: countIn('scan_scopes', sql`scanner = 'tsunami'`),
  web_application_scanning: countIn('scan_scopes', sql`scanner = 'nuclei'`),
  people: countIn('people'),
  vips: countIn('vip_profiles'),
  suppliers: countIn('suppliers'),
  search_terms: countIn('search_terms', sql`vip_profile_uuid is null`),
};

/** A free licence does not have these. */
const RESTRICTED_STEPS: ScopeStep[] = [
  'infrastructure_scanning',
  'web_application_scanning',
  'vips',
  'search_terms',
  'suppliers',
];

export async function getProfile(scope: Scope, given?: string): Promise<ScopeProfile> {
  const companyUuid = await requireCompany(scope, given);
  const counts = SCOPE_STEPS.map((step) => STEP_COUNTS[step]);
  const company = await scope.db
    .selectFrom('companies')
    .select([
      'licence_tier',
      LICENCE.as('licence'),
      OBSTACLE.as('scan_obstacle'),
      sql<number[]>`array[${sql.join(counts)}]`.as('counts'),
      sql<ScopeStep[]>`array(select step from skipped_scope_steps
        where company_uuid = companies.uuid)`.as('skipped'),
      sql<string | null>`(select value from profile_domains
        where company_uuid = companies.uuid and is_primary)`.as('primary_domain'),
      countIn('profile_domains', sql`verified_at is null and ${VERIFIED_THROUGH} is null`).as(
        'unverified_domains',
      ),
      countIn('ip_ranges', sql`authorised_at is null and ${AUTHORISED_THROUGH} is null`).as(
        'unauthorised_ranges',
      ),
    ])
    .where('uuid', '=', companyUuid)
    .executeTakeFirstOrThrow();
  return {
    ...company,
    company_uuid: companyUuid,
    domain_limit: limitOf(company.licence, 'profile_limit'),
    steps: SCOPE_STEPS.map((step, index) => {
      const count = company.counts[index] ?? 0;
      const isSkipped = count === 0 && company.skipped.includes(step);
      return { step, count, is_skipped: isSkipped, is_done: count > 0 || isSkipped };
    }).filter(({ step }) => company.licence_tier !== 'free' || !RESTRICTED_STEPS.includes(step)),
  };
}

export async function skipStep(
  scope: Scope,
  companyUuid: string,
  step: Exclude<ScopeStep, 'domains'>,
  isSkipped: boolean,
): Promise<void> {
  const { db } = scope;
  await requireCompany(scope, companyUuid);
  if (isSkipped) {
    await db
      .insertInto('skipped_scope_steps')
      .values({ company_uuid: companyUuid, step })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  } else {
    await db
      .deleteFrom('skipped_scope_steps')
      .where('company_uuid', '=', companyUuid)
      .where('step', '=', step)
      .execute();
  }
  await audit(scope, {
    companyUuid,
    action: isSkipped ? 'scope_step.skipped' : 'scope_step.resumed',
    subjectUuids: [companyUuid],
    changes: { step },
  });
}
