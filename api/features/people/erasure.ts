import { sql } from 'kysely';
import { actAs, asProduct, widen, type Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { isAnyOf } from '../../platform/database/database';
import { mediaOf } from '../media/queries';
import { removeMedia } from '../media/service';
import { changeRisks, lockRisksWhere } from '../risks/triage';
import { closeAddresses } from './closed-addresses';
import { recountPrivate } from './linking';
import { lockPeople } from './locking';
import type { Person } from './schemas';

/** With staff's rights, which alone reach the events of internal notes. */
async function eraseTraces(
  scope: Scope,
  companyUuid: string,
  riskUuids: string[],
  addresses: string[],
): Promise<void> {
  const { db } = await widen(scope, { isStaff: true });
  // By address too, for the risks that were deleted earlier.
  await sql`delete from events where company_uuid = ${companyUuid} and subject_type = 'risk'
    and (${isAnyOf('subject_uuid', riskUuids)} or data ->> 'asset' = any(${addresses}))`.execute(
    db,
  );
  await actAs(db, scope.actor);
}

/** `private`: only what a guard protects. Comments, evidence and tags go with their risks. */
async function erase(scope: Scope, person: Person, extent: 'all' | 'private'): Promise<number> {
  const { db } = scope;
  const { uuid, company_uuid: companyUuid, vip_profile_uuid: profileUuid } = person;
  const all = extent === 'all';
  const risks = await lockRisksWhere(
    scope,
    sql`person_uuid = ${uuid} and (${all} or guard = 'on')`,
  );
  await changeRisks(scope, risks, () => undefined, { action: 'risk.erased', quiet: true });
  const emails = await db
    .selectFrom('emails')
    .select(['uuid', 'address'])
    .where(sql<boolean>`person_uuid = ${uuid} and (${all} or is_private)`)
    .execute();
  await eraseTraces(
    scope,
    companyUuid,
    risks.map((risk) => risk.uuid),
    all ? emails.map(({ address }) => address) : [],
  );
  await closeAddresses(
    scope,
    emails.map((email) => email.uuid),
  );
  if (profileUuid) {
    const images = await mediaOf(scope, 'vip_profile', [
      { uuid: profileUuid, company_uuid: companyUuid },
    ]);
    await removeMedia(
      scope,
      images.map((image) => image.uuid),
    );
    // Its terms, notes and messages go with it.
    await db.deleteFrom('vip_profiles').where('uuid', '=', profileUuid).execute();
  }
  return risks.length;
}

/** Ends a VIP's profile. What was private goes too, as nobody else may inherit it. */
export function eraseProfile(caller: Scope, person: Person): Promise<void> {
  return asProduct(caller, async (scope) => {
    await erase(scope, person, 'private');
    await recountPrivate(scope, [person.uuid]);
  });
}

/** Removes everything about these people, and keeps their addresses from coming back. */
export async function erasePeople(caller: Scope, uuids: string[]): Promise<number> {
  const people = await lockPeople(caller, uuids);
  await asProduct(caller, async (scope) => {
    for (const person of people) {
      const { uuid, company_uuid: companyUuid } = person;
      const risks = await erase(scope, person, 'all');
      await scope.db
        .updateTable('users')
        .set({ person_uuid: null })
        .where('person_uuid', '=', uuid)
        .execute();
      await scope.db.deleteFrom('people').where('uuid', '=', uuid).execute();
      await audit(scope, {
        companyUuid,
        action: 'person.erased',
        subjectUuids: [uuid],
        changes: { risks },
      });
    }
  });
  return people.length;
}
