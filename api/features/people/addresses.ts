import { sql } from 'kysely';
import { requirePermission, type Actor } from '../../platform/access/actor';
import { asProduct, type Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { isAnyOf } from '../../platform/database/database';
import { forbidden, invalid } from '../../platform/errors';
import { closeAddresses, closuresOf, type Closure } from './closed-addresses';
import { isAtDomain } from './identity';
import { attachAddresses, moveAddresses, recountPrivate, relinkRisks } from './linking';
import { lockEmail, lockPerson } from './locking';
import { MAX_ADDRESSES, type Email, type Person } from './schemas';

// What people do to addresses, and who may.

export const TAKEN = 'The email address has already been taken.';
export const TOO_MANY = `A person can have at most ${MAX_ADDRESSES} addresses.`;

export function addressCountOf(person: Person): number {
  return person.emails.length + person.withheld_email_count;
}

type Recipient = Pick<Person, 'uuid' | 'company_uuid' | 'is_vip'>;

/** Otherwise an admin could take an address from a VIP, and have it searched for in the open. */
function mayReopen(actor: Actor, closure: Closure | undefined, to: Recipient): boolean {
  if (!closure?.was_private) return !closure || !actor.isConfined;
  return to.is_vip && (actor.isStaff || closure.holder_uuid === actor.userUuid);
}

/** A VIP must not reach a colleague's risks by naming their address. */
async function concernsCompany(
  { db }: Scope,
  companyUuid: string,
  address: string,
): Promise<boolean> {
  const { rows } =
    await sql`select where ${isAtDomain(sql`${companyUuid}`, sql`${address}::text`, 'in_scope')}
    or exists (select from risks where company_uuid = ${companyUuid} and subject = ${address}
      and person_uuid is distinct from (select app_person()))`.execute(db);
  return rows.length > 0;
}

/** `field` is where a refusal is shown. The caller holds `lockInventory`. */
export function addAddresses(
  caller: Scope,
  to: Recipient,
  addresses: readonly string[],
  field: string,
): Promise<void> {
  const { actor } = caller;
  const refuse = (address: string, message: string): Error =>
    invalid(field, addresses.length > 1 ? `${address}: ${message}` : message);
  return asProduct(caller, async (scope) => {
    const taken = await scope.db
      .selectFrom('emails')
      .select('address')
      .where('company_uuid', '=', to.company_uuid)
      .where(isAnyOf('address', addresses))
      .executeTakeFirst();
    if (taken) throw refuse(taken.address, TAKEN);
    const closures = await closuresOf(scope, to.company_uuid, addresses);
    for (const address of addresses) {
      if (!mayReopen(actor, closures.get(address), to))
        throw refuse(
          address,
          'This address was removed for privacy. Ask your provider to add it again.',
        );
      if (actor.isConfined && (await concernsCompany(scope, to.company_uuid, address)))
        throw refuse(address, "Only an admin can add one of the company's addresses.");
    }
    const attachments = [...new Set(addresses)].map((address) => ({
      person_uuid: to.uuid,
      address,
      is_private: closures.get(address)?.was_private,
    }));
    await attachAddresses(scope, to.company_uuid, attachments);
  });
}

function record(scope: Scope, action: string, email: Omit<Email, 'email'>): Promise<void> {
  const subjectUuids = [email.uuid, email.person_uuid];
  return audit(scope, { companyUuid: email.company_uuid, action, subjectUuids });
}

/** A VIP may add a personal address of their own. */
export async function addEmail(scope: Scope, personUuid: string, address: string): Promise<Email> {
  const person = await lockPerson(scope, personUuid);
  if (!person.is_vip || person.uuid !== scope.actor.personUuid)
    requirePermission(scope.actor, 'emails:create');
  if (addressCountOf(person) >= MAX_ADDRESSES) throw invalid('email', TOO_MANY);
  await addAddresses(scope, person, [address], 'email');
  const { uuid } = await scope.db
    .selectFrom('emails')
    .select('uuid')
    .where('person_uuid', '=', person.uuid)
    .where('address', '=', address)
    .executeTakeFirstOrThrow();
  const email = await lockEmail(scope, uuid);
  await record(scope, 'email.created', email);
  return email;
}

export function requireMovable(email: Email, field: string): void {
  if (email.is_private)
    throw invalid(field, `${email.email} is private to a VIP, and stays with them.`);
}

export async function moveEmail(scope: Scope, uuid: string, personUuid: string): Promise<void> {
  const email = await lockEmail(scope, uuid);
  requirePermission(scope.actor, 'emails:update');
  const to = await lockPerson(scope, personUuid);
  if (to.uuid === email.person_uuid) return;
  if (to.company_uuid !== email.company_uuid)
    throw invalid('person_uuid', 'That person is in another company.');
  requireMovable(email, 'person_uuid');
  if (addressCountOf(to) >= MAX_ADDRESSES) throw invalid('person_uuid', TOO_MANY);
  // Were it to turn private there, it would vanish from under the caller.
  await asProduct(scope, (product) => moveAddresses(product, [{ uuid, address: email.email }], to));
  await record(scope, 'email.moved', email);
}

/** For a work address that became private because its domain was not verified yet. */
export async function markAsWork(caller: Scope, uuid: string): Promise<void> {
  const email = await lockEmail(caller, uuid);
  if (!email.is_private) return;
  if (email.person_uuid !== caller.actor.personUuid)
    throw forbidden('Only the VIP can say that a private address is a work address.');
  await asProduct(caller, async (scope) => {
    const { numUpdatedRows } = await scope.db
      .updateTable('emails')
      .set({ is_private: false })
      .where('uuid', '=', uuid)
      .where(isAtDomain(sql`emails.company_uuid`, sql`emails.address`, 'verified'))
      .executeTakeFirst();
    if (numUpdatedRows === 0n)
      throw invalid(
        'is_private',
        "A work address must be at one of the company's verified domains.",
      );
    await recountPrivate(scope, [email.person_uuid]);
  });
  await record(caller, 'email.marked_as_work', email);
}

/** Its risks stay: a private address's with the VIP, and another's with the company. */
export async function removeEmail(caller: Scope, uuid: string): Promise<void> {
  const email = await lockEmail(caller, uuid);
  if (!email.is_private || email.person_uuid !== caller.actor.personUuid)
    requirePermission(caller.actor, 'emails:create');
  await asProduct(caller, async (scope) => {
    if (email.is_private) {
      await closeAddresses(scope, [uuid]);
      await recountPrivate(scope, [email.person_uuid]);
    } else {
      await scope.db.deleteFrom('emails').where('uuid', '=', uuid).execute();
      await relinkRisks(scope, email.company_uuid, new Map([[email.email, null]]));
    }
  });
  await record(caller, 'email.deleted', email);
}
