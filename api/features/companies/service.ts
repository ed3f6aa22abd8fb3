import { randomUUID } from 'node:crypto';
import { requirePermission } from '../../platform/access/actor';
import { widen, type Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { json } from '../../platform/database/database';
import { forbidden, invalid } from '../../platform/errors';
import { introduce } from '../../platform/events';
import { storedSettings } from '../../platform/settings/stored';
import { addDays, now } from '../../platform/time';
import { requireRoom } from '../licences/limits';
import { licenceChanged, lockPool, settlePool } from '../licences/pool';
import { isOrganisationTier, levelOfTier, type Tier } from '../licences/tiers';
import { dueDatesJob } from '../risks/jobs';
import type { DueDays } from '../risks/lifecycle';
import { hasRequiredTerms } from '../terms/queries';
import { recordGrant } from './data-access';
import { countMembers, getCompany } from './queries';
import type { Company, CompanyCreate, CompanyUpdate } from './schemas';
import { requireCompany } from './selection';

const STAFF_ONLY = "Only the provider's staff can enlarge a licence or choose an account manager.";

function requireStaffForTerms({ actor }: Scope, input: CompanyUpdate): void {
  const terms = [input.license_expires_at, input.license_limits, input.account_manager_uuid];
  if (!actor.isStaff && terms.some((term) => term !== undefined)) throw forbidden(STAFF_ONLY);
}

function requireMemberTier(tier: Tier): void {
  if (isOrganisationTier(tier)) {
    throw invalid('license', 'A company within an organisation can be free, trial or pro.');
  }
}

async function defaultExpiry({ db }: Scope, tier: Tier): Promise<string | null> {
  return tier === 'trial' ? addDays(now(), (await storedSettings(db)).trial_days) : null;
}

async function defaultDueDays({ db }: Scope): Promise<DueDays> {
  const chosen = await storedSettings(db);
  return {
    exploited: chosen.due_days_exploited,
    critical: chosen.due_days_critical,
    high: chosen.due_days_high,
    medium: chosen.due_days_medium,
    low: chosen.due_days_low,
  };
}

async function requireAccountManager({ db }: Scope, userUuid: string): Promise<void> {
  const manager = await db
    .selectFrom('users')
    .select('uuid')
    .where('uuid', '=', userUuid)
    .where('is_customer', '=', false)
    .executeTakeFirst();
  if (!manager) throw invalid('account_manager_uuid', 'The account manager must be a staff user.');
}

export async function requireRoomIn(scope: Scope, organisationUuid: string): Promise<void> {
  const organisation = await scope.db
    .selectFrom('organisations')
    .innerJoin('companies as master', 'master.uuid', 'master_company_uuid')
    .select(['master_company_uuid', 'master.archived_at'])
    .where('organisations.uuid', '=', organisationUuid)
    .executeTakeFirst();
  const isOwn = scope.actor.isStaff || organisationUuid === scope.actor.organisationUuid;
  if (!organisation || !isOwn) throw invalid('organisation_uuid', 'Organisation not found.');
  if (organisation.archived_at)
    throw invalid(
      'organisation_uuid',
      "The organisation's master company is archived. Renew that first.",
    );
  await requireRoom(scope, organisation.master_company_uuid, 'company_limit', () =>
    countMembers(scope, organisationUuid),
  );
}

async function foundOrganisation(
  { db }: Scope,
  master: { uuid: string; name: string },
): Promise<string> {
  const organisation = await db
    .insertInto('organisations')
    .values({ name: master.name, master_company_uuid: master.uuid })
    .returning('uuid')
    .executeTakeFirstOrThrow();
  return organisation.uuid;
}

export async function createCompany(
  caller: Scope,
  input: CompanyCreate,
  marks: { is_operator?: boolean; is_demo?: boolean } = {},
): Promise<Company> {
  const { db, actor } = caller;
  const { name, license: tier = 'pro', account_manager_uuid: managerUuid } = input;
  const uuid = randomUUID();
  const parentUuid = input.organisation_uuid ?? (actor.isStaff ? null : actor.organisationUuid);
  if (!actor.isStaff && !parentUuid) throw forbidden();
  requireStaffForTerms(caller, input);
  if (managerUuid) await requireAccountManager(caller, managerUuid);
  if (parentUuid) {
    requireMemberTier(tier);
    await requireRoomIn(caller, parentUuid);
  }

  const scope = await widen(caller, { companyUuids: [...actor.companyUuids, uuid] });
  const leads = isOrganisationTier(tier) && !marks.is_operator;
  await db
    .insertInto('companies')
    .values({
      ...marks,
      uuid,
      name,
      organisation_uuid: leads ? await foundOrganisation(scope, { uuid, name }) : parentUuid,
      account_manager_uuid: managerUuid,
      licence_tier: tier,
      licence_limits: json(input.license_limits ?? {}),
      licence_expires_at: input.license_expires_at ?? (await defaultExpiry(scope, tier)),
      is_active: input.is_active,
      terms_accepted: marks.is_operator ?? marks.is_demo ?? !(await hasRequiredTerms(scope)),
      due_days: json(await defaultDueDays(scope)),
    })
    .execute();
  if (parentUuid) await settlePool(scope, parentUuid);
  if (managerUuid) await introduce(db, uuid, managerUuid);
  await audit(scope, {
    companyUuid: uuid,
    action: 'company.created',
    subjectUuids: [uuid],
    changes: input,
  });
  // An organisation sees the companies that it creates; those that staff place in it must agree.
  if (parentUuid && !actor.isStaff) await recordGrant(scope, uuid, parentUuid, true);
  return getCompany(scope, uuid);
}

function requireTierChange(scope: Scope, company: Company, tier: Tier): void {
  if (!scope.actor.isStaff && (levelOfTier(tier) > company.license.level || company.is_master)) {
    throw forbidden(STAFF_ONLY);
  }
  if (company.is_master && !isOrganisationTier(tier)) {
    throw invalid('license', "An organisation's master company must stay partner or enterprise.");
  }
  if (company.organisation && !company.is_master) requireMemberTier(tier);
}

export async function updateCompany(
  scope: Scope,
  uuid: string,
  input: CompanyUpdate,
): Promise<Company> {
  const { db, actor } = scope;
  await requireCompany(scope, uuid);
  const company = await getCompany(scope, uuid);
  const { name = company.name, due_days: dueDays, ...commercial } = input;
  if (Object.keys(commercial).length > 0) requirePermission(actor, 'companies:update');
  requireStaffForTerms(scope, input);

  const newTier = input.license === company.license.acl_name ? undefined : input.license;
  if (newTier) requireTierChange(scope, company, newTier);
  if (input.account_manager_uuid) {
    await requireAccountManager(scope, input.account_manager_uuid);
    await introduce(db, uuid, input.account_manager_uuid);
  }
  const poolUuid = newTier && company.organisation_uuid;
  if (poolUuid) await lockPool(scope, poolUuid);
  const leads = newTier && isOrganisationTier(newTier) && !company.organisation;
  let expiresAt = input.license_expires_at;
  // Only staff may lift or extend a paid licence's expiry, which a change of tier would do.
  const endsTrial = company.license.acl_name === 'trial' && newTier === 'free';
  const mayReset = actor.isStaff || !company.license.expires_at || endsTrial;
  if (newTier && expiresAt === undefined && mayReset) {
    expiresAt = await defaultExpiry(scope, newTier);
  }
  await db
    .updateTable('companies')
    .set({
      name,
      organisation_uuid: leads ? await foundOrganisation(scope, { uuid, name }) : undefined,
      account_manager_uuid: input.account_manager_uuid,
      licence_tier: newTier,
      extra_blocks: newTier && !company.is_master ? 0 : undefined,
      licence_limits: input.license_limits && json(input.license_limits),
      licence_expires_at: expiresAt,
      is_active: input.is_active,
      due_days: dueDays && json(dueDays),
      updated_at: now(),
    })
    .where('uuid', '=', uuid)
    .execute();
  if (poolUuid) await settlePool(scope, poolUuid);
  if (newTier ?? input.license_limits) await scope.enqueue(licenceChanged, { companyUuid: uuid });
  if (dueDays) await scope.enqueue(dueDatesJob, { companyUuid: uuid });
  await audit(scope, {
    companyUuid: uuid,
    action: 'company.updated',
    subjectUuids: [uuid],
    changes: input,
  });
  return getCompany(scope, uuid);
}
