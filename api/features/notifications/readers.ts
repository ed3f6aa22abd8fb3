import { sql } from 'kysely';
import { jobActor, type Actor } from '../../platform/access/actor';
import { actAs, asOwner, type Scope } from '../../platform/access/scope';
import { loadStanding } from '../auth/standing';

/** A user's rights as they are now. Undefined for one who could not sign in. */
export async function readerOf(scope: Scope, userUuid: string): Promise<Actor | undefined> {
  const standing = await asOwner(scope, (owner) => loadStanding(owner, { userUuid }));
  return standing && !standing.barred ? standing.actor : undefined;
}

/** Reads what any of the company's admins could. */
export function organisationReader(companyUuid: string): Actor {
  return { ...jobActor(companyUuid), passesGuards: false };
}

export async function asReader<Result>(
  scope: Scope,
  actor: Actor,
  read: (scope: Scope) => Promise<Result>,
): Promise<Result> {
  await actAs(scope.db, actor);
  const result = await read({ ...scope, actor });
  await actAs(scope.db, scope.actor);
  return result;
}

/** Where a company's notifications are forwarded to. Nowhere, unless it has granted access. */
export async function forwardingAddress(
  { db }: Scope,
  companyUuid: string,
): Promise<string | undefined> {
  const { rows } = await sql<{ address: string | null }>`
    select notifications_email_address as address from companies as member
    join organisations on organisations.uuid = member.organisation_uuid
    join companies as master on master.uuid = master_company_uuid
    join data_access_grants as grants
      on grants.company_uuid = member.uuid and grants.organisation_uuid = organisations.uuid
    where member.uuid = ${companyUuid} and forwards_email_notifications and not master.is_demo
      and master.archived_at is null and coalesce(master.licence_expires_at > now(), true)`.execute(
    db,
  );
  return rows[0]?.address ?? undefined;
}
