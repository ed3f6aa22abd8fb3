import { sql } from 'kysely';
import { asProduct, type Scope } from '../../platform/access/scope';
import { insertMany } from '../../platform/database/bulk';
import { isAnyOf } from '../../platform/database/database';
import { groupedBy } from '../../platform/grouping';
import { guardRisks } from '../risks/guarding';
import { changeRisksWhere, lockRisksWhere } from '../risks/triage';
import { reopenAddresses } from './closed-addresses';
import { isAtDomain } from './identity';
import { eraseTraces } from './traces';

// Keeps risks with the person who has their address, and guarded where that address is private.
// Callers hold `lockInventory`, and have decided that the change is allowed.

export interface Attachment {
  person_uuid: string;
  address: string;
  is_private?: boolean;
}

/** Gives the risks on each address to its new person, or to nobody. A guarded risk never moves. */
export async function relinkRisks(
  scope: Scope,
  companyUuid: string,
  owners: ReadonlyMap<string, string | null>,
): Promise<void> {
  await changeRisksWhere(
    scope,
    sql`company_uuid = ${companyUuid} and subject_type is null and guard is distinct from 'on'
      and ${isAnyOf('subject', [...owners.keys()])}`,
    (risk) => ({ ...risk, person_uuid: owners.get(risk.subject) ?? null }),
    { action: 'risk.person_changed' },
  );
}

/** The scope must pass guards. */
export async function recountPrivate({ db }: Scope, personUuids: readonly string[]): Promise<void> {
  await sql`update people set private_address_count =
      (select count(*) from emails where person_uuid = people.uuid and is_private)
    where ${isAnyOf('uuid', personUuids)}`.execute(db);
}

/** For those who are VIPs: makes their personal addresses private, and guards what is on them. */
export function protectVips(caller: Scope, personUuids: readonly string[]): Promise<void> {
  return asProduct(caller, async (scope) => {
    const profiles = await scope.db
      .selectFrom('vip_profiles')
      .select('person_uuid')
      .where(isAnyOf('person_uuid', personUuids))
      .execute();
    const vips = profiles.map((profile) => profile.person_uuid);
    if (vips.length === 0) return;
    const { rows: hidden } = await sql<{ company_uuid: string; address: string }>`
      update emails set is_private = true
      where ${isAnyOf('person_uuid', vips)} and not is_private
        and not ${isAtDomain(sql`emails.company_uuid`, sql`emails.address`, 'verified')}
      returning company_uuid, address`.execute(scope.db);
    for (const [companyUuid, own] of groupedBy(hidden, (email) => email.company_uuid))
      await eraseTraces(
        scope,
        companyUuid,
        own.map(({ address }) => address),
      );
    await recountPrivate(scope, vips);
    const exposed = await lockRisksWhere(
      scope,
      sql`${isAnyOf('person_uuid', vips)} and guard is null and subject in (
        select address from emails where emails.person_uuid = risks.person_uuid and is_private)`,
    );
    await guardRisks(scope, exposed);
  });
}

/** Adds addresses that nobody has, with whatever was found on them before. */
export async function attachAddresses(
  caller: Scope,
  companyUuid: string,
  attachments: readonly Attachment[],
): Promise<void> {
  if (attachments.length === 0) return;
  const owners = new Map(attachments.map((row) => [row.address, row.person_uuid]));
  await asProduct(caller, async (scope) => {
    await insertMany(
      scope.db,
      'emails',
      attachments.map(({ person_uuid, address, is_private = false }) => ({
        company_uuid: companyUuid,
        person_uuid,
        address,
        is_private,
      })),
    );
    await reopenAddresses(scope, companyUuid, [...owners.keys()]);
    await relinkRisks(scope, companyUuid, owners);
    await protectVips(scope, [...new Set(owners.values())]);
  });
}

/** Hands addresses that are not private to another person, with their risks. */
export async function moveAddresses(
  scope: Scope,
  emails: readonly { uuid: string; address: string }[],
  to: { uuid: string; company_uuid: string },
): Promise<void> {
  const uuids = emails.map(({ uuid }) => uuid);
  await scope.db
    .updateTable('emails')
    .set({ person_uuid: to.uuid })
    .where(isAnyOf('uuid', uuids))
    .execute();
  const owners = new Map(emails.map(({ address }) => [address, to.uuid]));
  await relinkRisks(scope, to.company_uuid, owners);
  await protectVips(scope, [to.uuid]);
}
