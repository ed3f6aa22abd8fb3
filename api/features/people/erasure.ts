import { sql } from 'kysely';
import { asProduct, type Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { isAnyOf } from '../../platform/database/database';
import { groupedBy } from '../../platform/grouping';
import { mediaOf } from '../media/queries';
import { removeMedia } from '../media/service';
import { eraseReportsOf } from '../reports/erasure';
import { changeRisks, lockRisksWhere } from '../risks/triage';
import { closeAddresses } from './closed-addresses';
import { recountPrivate } from './linking';
import { lockPeople } from './locking';
import type { Person } from './schemas';
import { eraseTraces, forgetPeopleImports } from './traces';

const uuidsOf = (rows: readonly { uuid: string }[]): string[] => rows.map(({ uuid }) => uuid);

/** `private`: only what a guard protects. Comments, evidence and tags go with their risks. */
async function erase(
  scope: Scope,
  companyUuid: string,
  people: Person[],
  extent: 'all' | 'private',
): Promise<number> {
  const { db } = scope;
  const all = extent === 'all';
  const isTheirs = isAnyOf('person_uuid', uuidsOf(people));
  const risks = await lockRisksWhere(scope, sql`${isTheirs} and (${all} or guard = 'on')`);
  await changeRisks(scope, risks, () => undefined, { action: 'risk.erased', quiet: true });
  const emails = await db
    .selectFrom('emails')
    .select(['uuid', 'address'])
    .where(sql<boolean>`${isTheirs} and (${all} or is_private)`)
    .execute();
  await eraseTraces(
    scope,
    companyUuid,
    emails.map(({ address }) => address),
    uuidsOf(risks),
  );
  await forgetPeopleImports(scope, companyUuid);
  await closeAddresses(scope, uuidsOf(emails));
  // A profile's terms, notes and messages go with it.
  const profiles = await db
    .deleteFrom('vip_profiles')
    .where(isTheirs)
    .returning(['uuid', 'company_uuid'])
    .execute();
  await removeMedia(scope, uuidsOf(await mediaOf(scope, 'vip_profile', profiles)));
  return risks.length;
}

/** Ends a VIP's profile. What was private goes too, as nobody else may inherit it. */
export function eraseProfile(caller: Scope, person: Person): Promise<void> {
  return asProduct(caller, async (scope) => {
    await erase(scope, person.company_uuid, [person], 'private');
    await recountPrivate(scope, [person.uuid]);
  });
}

/** Removes everything about these people, and keeps their addresses from coming back. */
export async function erasePeople(caller: Scope, uuids: string[]): Promise<number> {
  const people = await lockPeople(caller, uuids);
  await asProduct(caller, async (scope) => {
    for (const [companyUuid, own] of groupedBy(people, (person) => person.company_uuid)) {
      const subjectUuids = uuidsOf(own);
      const risks = await erase(scope, companyUuid, own, 'all');
      await scope.db
        .updateTable('users')
        .set({ person_uuid: null })
        .where(isAnyOf('person_uuid', subjectUuids))
        .execute();
      await eraseReportsOf(scope, companyUuid, subjectUuids);
      await scope.db.deleteFrom('people').where(isAnyOf('uuid', subjectUuids)).execute();
      await audit(scope, {
        companyUuid,
        action: 'person.erased',
        subjectUuids,
        changes: { risks },
      });
    }
  });
  return people.length;
}
