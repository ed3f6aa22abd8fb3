import { sql } from 'kysely';
import { z } from 'zod';
import { pastGuards, type Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { isAnyOf } from '../../platform/database/database';
import { forbidden, invalid } from '../../platform/errors';
import { requireAll } from '../../platform/http/bulk';
import { reviewVectors } from '../attack-vectors/review';
import { requireCompany } from '../companies/selection';
import { licenceOf, requireRoom } from '../licences/limits';
import { limitOf } from '../licences/tiers';
import { eraseProfile } from '../people/erasure';
import { protectVips } from '../people/linking';
import { lockPerson } from '../people/locking';
import { unguardRisks } from '../risks/guarding';
import { lockRisksWhere } from '../risks/triage';
import { tellVip } from './messages';
import { getProfile, getWritableProfile } from './queries';

const NAMED_RISKS = 20;

export const allowance = z
  .object({ used: z.number(), limit: z.number().nullable().describe('Null for no limit.') })
  .meta({ id: 'VipAllowance' });

async function countProfiles({ db }: Scope, companyUuid: string): Promise<number> {
  const { count } = await db
    .selectFrom('vip_profiles')
    .select(sql<number>`count(*)`.as('count'))
    .where('company_uuid', '=', companyUuid)
    .executeTakeFirstOrThrow();
  return count;
}

export async function getAllowance(
  scope: Scope,
  given: string,
): Promise<z.infer<typeof allowance>> {
  const companyUuid = await requireCompany(scope, given);
  return {
    used: await countProfiles(scope, companyUuid),
    limit: limitOf(await licenceOf(scope, companyUuid), 'vip_profile_limit'),
  };
}

/** From here on their personal addresses are private, and what is on them is guarded. */
export async function createProfile(scope: Scope, personUuid: string): Promise<string> {
  const { company_uuid: companyUuid, ...person } = await lockPerson(scope, personUuid);
  if (person.is_vip) throw invalid('person_uuid', `${person.name} is a VIP already.`);
  await requireRoom(scope, companyUuid, 'vip_profile_limit', () =>
    countProfiles(scope, companyUuid),
  );
  const { uuid } = await scope.db
    .insertInto('vip_profiles')
    .values({
      company_uuid: companyUuid,
      person_uuid: personUuid,
      holder_uuid: sql`(select uuid from users where person_uuid = ${personUuid})`,
    })
    .returning('uuid')
    .executeTakeFirstOrThrow();
  await protectVips(scope, [personUuid]);
  reviewVectors(scope, companyUuid);
  await audit(scope, {
    companyUuid,
    action: 'vip_profile.created',
    subjectUuids: [uuid, personUuid],
  });
  return uuid;
}

/** The person stays, with their work addresses and the risks that were not guarded. */
export async function deleteProfile(scope: Scope, uuid: string): Promise<void> {
  // One that the licence withholds can still be erased.
  const { company_uuid: companyUuid, person_uuid: personUuid } = await pastGuards(scope, (past) =>
    getProfile(past, uuid),
  );
  await eraseProfile(scope, await lockPerson(scope, personUuid));
  reviewVectors(scope, companyUuid);
  await audit(scope, {
    companyUuid,
    action: 'vip_profile.deleted',
    subjectUuids: [uuid, personUuid],
  });
}

/** Shows the named risks, or all guarded ones, to the company. It answers with how many that was. */
export async function unguard(scope: Scope, uuid: string, riskUuids?: string[]): Promise<number> {
  const profile = await getWritableProfile(scope, uuid);
  if (!profile.is_own && !scope.actor.isStaff)
    throw forbidden('Only the VIP, or your provider’s staff, can unguard a risk.');
  const named = await lockRisksWhere(
    scope,
    sql`person_uuid = ${profile.person_uuid} and review = 'approved'
      and ${riskUuids ? isAnyOf('uuid', riskUuids) : sql`guard = 'on'`}`,
  );
  if (riskUuids) requireAll(named, riskUuids, 'Risk');
  const risks = named.filter(({ guard }) => guard === 'on').sort((a, b) => a.number - b.number);
  await unguardRisks(scope, risks);
  if (risks.length > 0 && !profile.is_own) {
    const listed = risks.slice(0, NAMED_RISKS).map(({ number }) => `R-${number}`);
    const more = risks.length > NAMED_RISKS ? ` and ${risks.length - NAMED_RISKS} more` : '';
    const them = risks.length === 1 ? 'its' : 'their';
    await tellVip(scope, profile, {
      subject: 'A guarded risk of yours was unguarded',
      text: `Your provider’s staff unguarded ${listed.join(', ')}${more}. Your company can now see ${them} details.`,
    });
  }
  return risks.length;
}
