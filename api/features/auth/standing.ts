import { sql } from 'kysely';
import { can, type Actor } from '../../platform/access/actor';
import {
  allows,
  REACHES,
  type Grant,
  type Permission,
  type Reach,
} from '../../platform/access/permissions';
import type { Db } from '../../platform/database/database';
import { PREPARED } from '../../platform/database/prepared';
import { hashToken } from '../../platform/tokens';
import { hasExpired } from '../licences/tiers';

interface Login {
  uuid: string;
  method: string;
  awaits_challenge: boolean;
  impersonated_uuid: string | null;
  /** Whether its last use is due to be noted again. */
  is_stale: boolean;
}

export interface Account {
  uuid: string;
  name: string;
  email: string;
  password_change_required: boolean;
  /** By their own flag or their company's. */
  mfa_required: boolean;
  mfa_enabled: boolean;
  /** Null unless it was loaded by a login's token. */
  login: Login | null;
  company_uuid: string | null;
  person_uuid: string | null;
  is_customer: boolean;
  archived_at: string | null;
  licence_expires_at: string | null;
  /** The organisation whose master company the user belongs to. */
  led_organisation_uuid: string | null;
  granted: string[];
  roles: { reach: Reach; permissions: Grant[] }[] | null;
}

export interface Standing {
  actor: Actor;
  account: Account;
  /** Why the user may not be signed in, whatever their credentials. */
  barred: 'archived' | 'expired' | null;
}

function standingOf(account: Account): Standing {
  // A staff role counts for nothing on a customer.
  const roles = (account.roles ?? []).filter(
    ({ reach }) => reach !== 'all' || !account.is_customer,
  );
  const reach = REACHES.find((widest) => roles.some((role) => role.reach === widest)) ?? 'none';
  // A narrower role's permissions must not ride on another role's reach.
  const grants = roles.flatMap((role) =>
    [reach, 'none'].includes(role.reach) ? role.permissions : [],
  );
  const leads = reach === 'organisation' && account.led_organisation_uuid !== null;
  const own = account.company_uuid ? [account.company_uuid] : [];
  const actor: Actor = {
    userUuid: account.uuid,
    isStaff: reach === 'all',
    ownCompanyUuid: account.company_uuid,
    companyUuids: [...new Set([...own, ...(leads ? account.granted : [])])],
    organisationUuid:
      leads && allows(grants, 'companies:viewAny') ? account.led_organisation_uuid : null,
    isConfined: reach === 'self' || reach === 'none',
    personUuid: account.person_uuid,
    passesGuards: false,
    grants,
  };
  if (actor.isStaff) return { actor, account, barred: null };
  if (account.archived_at) return { actor, account, barred: 'archived' };
  return { actor, account, barred: hasExpired(account.licence_expires_at) ? 'expired' : null };
}

/** Read afresh for every request, so that a changed role or a revoked grant holds at once. */
export async function loadStanding(
  owner: Db,
  who: { userUuid: string } | { sessionToken: string },
): Promise<Standing | undefined> {
  const [userUuid, tokenHash] =
    'userUuid' in who ? [who.userUuid, null] : [null, hashToken(who.sessionToken)];
  const { rows } = await sql<Account>`
    with login as (
      select uuid, user_uuid, method, awaits_challenge, impersonated_uuid,
        last_seen_at < now() - interval '5 minutes' as is_stale
      from sessions where token_hash = ${tokenHash} and expires_at > now()
    )
    select users.uuid, users.company_uuid, users.person_uuid, users.is_customer, users.email,
      users.first_name || ' ' || users.last_name as name, users.password_change_required,
      users.mfa_required or coalesce(own.mfa_required, false) as mfa_required, users.mfa_enabled,
      (select to_json(login) from login) as login,
      own.archived_at, own.licence_expires_at, led.uuid as led_organisation_uuid,
      array(
        select member.uuid from data_access_grants as grants
        join companies as member on member.uuid = grants.company_uuid
        where grants.organisation_uuid = led.uuid and member.organisation_uuid = led.uuid
          and member.archived_at is null
      ) as granted,
      (select json_agg(held) from roles as held where held.name = any(users.roles)) as roles
    from users
    left join companies as own on own.uuid = users.company_uuid
    left join organisations as led on led.master_company_uuid = users.company_uuid
    where users.uuid = coalesce(${userUuid}, (select user_uuid from login)) ${PREPARED}`.execute(
    owner,
  );
  return rows[0] && standingOf(rows[0]);
}

/** A user as they stand now, for work that they started earlier. Nothing unless they are staff and hold all of these. */
export async function staffHolding(
  owner: Db,
  userUuid: string | null,
  permissions: readonly Permission[],
): Promise<Actor | undefined> {
  const actor = userUuid ? (await loadStanding(owner, { userUuid }))?.actor : undefined;
  return actor?.isStaff && permissions.every((needed) => can(actor, needed)) ? actor : undefined;
}
