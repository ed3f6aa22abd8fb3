import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { ApiError, invalid } from '../../platform/errors';
import { now } from '../../platform/time';
import { lockInventory } from '../assets/service';
import { requireCompany } from '../companies/selection';
import { requireRoom } from '../licences/limits';
import { applyScopeChange } from '../scans/service';
import { readDomain } from './domain-input';
import { accepted, recordScopeChange, removeEntries } from './entries';
import { getDomain } from './queries';
import type { ScopeDomain } from './schemas';

/** Stores a domain as `readDomain` gives it. The caller then brings the inventory into line. */
export async function insertDomain(
  scope: Scope,
  companyUuid: string,
  value: string,
): Promise<string> {
  const { db } = scope;
  await lockInventory(scope, companyUuid);
  const held = await db
    .selectFrom('profile_domains')
    .select(['value', 'dns_token'])
    .where('company_uuid', '=', companyUuid)
    .execute();
  if (held.some((domain) => domain.value === value)) {
    throw invalid('value', 'This domain is already in scope.');
  }
  await requireRoom(scope, companyUuid, 'profile_limit', () => Promise.resolve(held.length));
  const { uuid } = await db
    .insertInto('profile_domains')
    .values({
      company_uuid: companyUuid,
      value,
      is_primary: held.length === 0,
      dns_token: held[0]?.dns_token ?? randomBytes(16).toString('hex'),
    })
    .returning('uuid')
    .executeTakeFirstOrThrow();
  await audit(scope, {
    companyUuid,
    action: 'domain.added',
    subjectUuids: [uuid],
    changes: { value },
  });
  return uuid;
}

export async function addDomain(
  scope: Scope,
  input: { company_uuid?: string; value: string },
): Promise<ScopeDomain> {
  const companyUuid = await requireCompany(scope, input.company_uuid);
  const uuid = await insertDomain(scope, companyUuid, accepted(readDomain(input.value)));
  await applyScopeChange(scope, companyUuid, 'widens');
  return getDomain(scope, uuid);
}

export async function setPrimaryDomain(
  scope: Scope,
  uuid: string,
  isPrimary: boolean,
): Promise<ScopeDomain> {
  const { company_uuid: companyUuid, value, is_primary: wasPrimary } = await getDomain(scope, uuid);
  if (wasPrimary && !isPrimary) {
    throw invalid('is_primary', 'One domain is always primary. Make another one primary instead.');
  }
  if (isPrimary && !wasPrimary) {
    await lockInventory(scope, companyUuid);
    const domains = scope.db.updateTable('profile_domains').where('company_uuid', '=', companyUuid);
    await domains.set({ is_primary: false }).where('is_primary', '=', true).execute();
    await domains.set({ is_primary: true }).where('uuid', '=', uuid).execute();
    await audit(scope, {
      companyUuid,
      action: 'domain.made_primary',
      subjectUuids: [uuid],
      changes: { value },
    });
  }
  return getDomain(scope, uuid);
}

/** When the primary domain goes, the oldest that is left takes its place. */
export async function removeDomains(scope: Scope, uuids: string[]): Promise<void> {
  for (const companyUuid of await removeEntries(scope, 'profile_domains', uuids)) {
    await sql`update profile_domains set is_primary = true where uuid = (
      select uuid from profile_domains where company_uuid = ${companyUuid}
      order by is_primary desc, created_at, value limit 1)`.execute(scope.db);
  }
}

/** The caller has seen the proof. */
export async function markVerified(
  scope: Scope,
  domain: Pick<ScopeDomain, 'uuid' | 'company_uuid' | 'value'>,
  by: 'dns' | 'email',
): Promise<void> {
  await lockInventory(scope, domain.company_uuid);
  const { numUpdatedRows } = await scope.db
    .updateTable('profile_domains')
    .set({ verified_at: now(), verified_by: by })
    .where('uuid', '=', domain.uuid)
    .where('verified_at', 'is', null)
    .executeTakeFirst();
  if (numUpdatedRows === 0n) return;
  await recordScopeChange(scope, 'widens', {
    companyUuid: domain.company_uuid,
    action: 'domain.verified',
    subjectUuids: [domain.uuid],
    changes: { value: domain.value, by },
  });
}

/** The domain, and its company's name, once it is known that it may be looked up or mailed. */
export async function getVerifiable(
  scope: Scope,
  uuid: string,
): Promise<ScopeDomain & { company_name: string }> {
  const domain = await getDomain(scope, uuid);
  const company = await scope.db
    .selectFrom('companies')
    .select(['name', 'is_demo'])
    .where('uuid', '=', domain.company_uuid)
    .executeTakeFirstOrThrow();
  if (company.is_demo) {
    const message = "A demo company's domains are never looked up or mailed.";
    throw new ApiError(422, 'DEMO_COMPANY', message);
  }
  return { ...domain, company_name: company.name };
}
