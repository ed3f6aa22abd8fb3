import { sql, type Selectable } from 'kysely';
import { requirePermission } from '../../platform/access/actor';
import { holdsAll } from '../../platform/access/permissions';
import { asProduct, type Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import type { Tables } from '../../platform/database/tables';
import { forbidden, found, invalid } from '../../platform/errors';
import { lockInventory } from '../assets/service';
import { inReach } from '../companies/selection';
import { getPerson } from '../people/queries';
import type { Person } from '../people/schemas';
import { createPerson } from '../people/service';
import { tellVip } from './messages';
import { getProfile } from './queries';
import { createProfile } from './service';

// Whoever's account has a person reads that person's guarded risks. So this is where a guard
// could be handed to somebody else, and the only place.

type Account = Selectable<Tables['users']> & { company_uuid: string };

async function lockAccount(scope: Scope, uuid: string): Promise<Account> {
  const { db, actor } = scope;
  const row = db.selectFrom('users').selectAll().where('uuid', '=', uuid).where(inReach(scope));
  const { company_uuid: companyUuid } = found(await row.executeTakeFirst(), 'User');
  if (companyUuid) await lockInventory(scope, companyUuid);
  const user = await row.executeTakeFirstOrThrow();
  if (!companyUuid || !user.is_customer)
    throw invalid('uuid', "Only a customer's user can be a VIP.");
  if (user.uuid === actor.userUuid) throw forbidden('You cannot change your own VIP profile.');
  const roles = await db
    .selectFrom('roles')
    .select('permissions')
    .where(sql<boolean>`name = any(${user.roles}) and reach <> 'none'`)
    .execute();
  const holdsMore = roles.some(({ permissions }) => !holdsAll(actor.grants, permissions));
  if (holdsMore && !actor.isStaff) throw forbidden('That user has rights that you do not.');
  return { ...user, company_uuid: companyUuid };
}

/** The person who has the account's address, or a new one. */
async function personOf(scope: Scope, user: Account): Promise<string> {
  const known = await asProduct(scope, ({ db }) =>
    db
      .selectFrom('emails')
      .select('person_uuid')
      .where('company_uuid', '=', user.company_uuid)
      .where('address', '=', user.email)
      .executeTakeFirst(),
  );
  const name = `${user.first_name} ${user.last_name}`.slice(0, 255);
  return (
    known?.person_uuid ??
    createPerson(scope, { company_uuid: user.company_uuid, name, emails: [user.email] })
  );
}

/** A profile that exists may hold secrets, so only staff give it to an account that never had it. */
async function handOver(scope: Scope, profileUuid: string, user: Account): Promise<void> {
  const { holder_uuid: holder } = await scope.db
    .selectFrom('vip_profiles')
    .select('holder_uuid')
    .where('uuid', '=', profileUuid)
    .executeTakeFirstOrThrow();
  if (holder === user.uuid) return;
  if (!scope.actor.isStaff) {
    throw forbidden(
      'A login would see what is private to this VIP, so only your provider’s staff can link one now.',
    );
  }
  await tellVip(scope, await getProfile(scope, profileUuid), {
    subject: 'A login was linked to your VIP profile',
    text: `Your provider’s staff linked the login ${user.email} to your VIP profile. It can see your guarded risks.`,
  });
  await scope.db
    .updateTable('vip_profiles')
    .set({ holder_uuid: user.uuid })
    .where('uuid', '=', profileUuid)
    .execute();
}

async function requireFree(scope: Scope, person: Person, user: Account): Promise<void> {
  if (person.company_uuid !== user.company_uuid)
    throw invalid('person_uuid', 'That person is in another company.');
  if (user.person_uuid && user.person_uuid !== person.uuid)
    throw invalid('person_uuid', 'That user has another VIP profile. Unlink it first.');
  const other = await scope.db
    .selectFrom('users')
    .select('uuid')
    .where('person_uuid', '=', person.uuid)
    .where('uuid', '<>', user.uuid)
    .executeTakeFirst();
  if (other) throw invalid('person_uuid', `${person.name} has a login already. Unlink it first.`);
}

async function save(scope: Scope, user: Account, personUuid: string | null): Promise<void> {
  const roles = [personUuid ? 'vipUser' : 'standardUser'];
  await scope.db
    .updateTable('users')
    .set({ person_uuid: personUuid, roles })
    .where('uuid', '=', user.uuid)
    .execute();
  await audit(scope, {
    companyUuid: user.company_uuid,
    action: personUuid ? 'user.vip_linked' : 'user.vip_unlinked',
    subjectUuids: [user.uuid, ...[personUuid ?? user.person_uuid].flatMap((uuid) => uuid ?? [])],
    changes: { roles, former_roles: user.roles },
  });
}

/** Confines the account to one person's profile, which is made if need be. Gives that profile. */
export async function linkAccount(scope: Scope, userUuid: string, given?: string): Promise<string> {
  requirePermission(scope.actor, 'vipProfiles:create');
  const user = await lockAccount(scope, userUuid);
  const person = await getPerson(scope, given ?? user.person_uuid ?? (await personOf(scope, user)));
  await requireFree(scope, person, user);
  if (person.vip_profile_uuid) await handOver(scope, person.vip_profile_uuid, user);
  await save(scope, user, person.uuid);
  return person.vip_profile_uuid ?? createProfile(scope, person.uuid);
}

/** The profile and its guards stay. A VIP's account becomes a standard user's. */
export async function unlinkAccount(scope: Scope, userUuid: string): Promise<void> {
  const user = await lockAccount(scope, userUuid);
  if (user.person_uuid || user.roles.includes('vipUser')) await save(scope, user, null);
}
