import { sql } from 'kysely';
import { SYSTEM } from '../../platform/access/actor';
import { asProduct, pastTenants, type Scope } from '../../platform/access/scope';
import type { Job } from '../../platform/jobs';
import { lockInventory } from '../assets/service';
import { claimAddresses } from '../people/owners';
import { rescorePeople } from '../people/scores';
import { rescore } from '../threat-scores/service';
import { lockedFinders, locksOf } from './finders';

/** Auto-scope makes nobody a person while their leak is locked. */
async function claimLeaked(scope: Scope, companyUuid: string): Promise<void> {
  const unclaimed = await scope.db
    .selectFrom('risks')
    .select('subject')
    .distinct()
    .where('company_uuid', '=', companyUuid)
    .where(sql<boolean>`found_by = 'leak' and person_uuid is null and subject ~ '^[^@ ]+@[^@ ]+$'`)
    .execute();
  await claimAddresses(
    scope,
    companyUuid,
    unclaimed.map(({ subject }) => subject.toLowerCase()),
  );
}

async function follow(scope: Scope, companyUuid: string): Promise<void> {
  const { db } = scope;
  await lockInventory(scope, companyUuid);
  const locks = await lockedFinders(scope, companyUuid);
  const rated = await db
    .updateTable('threat_scores')
    .set({ followed_locks: locks })
    .where('company_uuid', '=', companyUuid)
    .executeTakeFirst();
  if (rated.numUpdatedRows === 0n) return;
  if (locks.length === 0) await claimLeaked(scope, companyUuid);
  await rescore(scope, companyUuid);
  const people = await db
    .selectFrom('risks')
    .select('person_uuid')
    .distinct()
    .where('company_uuid', '=', companyUuid)
    .execute();
  await rescorePeople(
    scope,
    people.flatMap((row) => row.person_uuid ?? []),
  );
}

/**
 * Row-level security follows a licence by itself. This brings along what is stored: the names in a
 * company's score, and its people and their scores.
 */
export function followLicence(caller: Scope, companyUuid: string): Promise<void> {
  return asProduct(caller, (product) =>
    pastTenants(product, (scope) => follow(scope, companyUuid)),
  );
}

/** For when staff change what is pro, and for a tier that was changed by other means. */
export const followLicencesJob: Job<object> = {
  name: 'follow-licences',
  cron: '*/5 * * * *',
  deadlineSeconds: 1800,
  parse: () => ({}),
  async run({ transact, signal }) {
    const behind = await transact(SYSTEM, ({ db }) =>
      db
        .selectFrom('threat_scores')
        .select('company_uuid')
        .where(sql<boolean>`followed_locks <> ${locksOf(sql`company_uuid`)}`)
        .execute(),
    );
    for (const { company_uuid: companyUuid } of behind) {
      signal.throwIfAborted();
      await transact(SYSTEM, (scope) => followLicence(scope, companyUuid));
    }
  },
};
