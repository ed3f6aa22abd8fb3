import type { FastifyReply, FastifyRequest } from 'fastify';
import { sql } from 'kysely';
import type { Actor } from '../../platform/access/actor';
import { allows, REACHES, type Grant, type Reach } from '../../platform/access/permissions';
import type { Db } from '../../platform/database/database';
import { PREPARED } from '../../platform/database/prepared';
import { cookieOptions } from '../../platform/http/xsrf';
import type { Job } from '../../platform/jobs';
import type { Services } from '../../platform/services';
import { addDays, now } from '../../platform/time';
import { hashToken, randomToken } from '../../platform/tokens';
import { hasExpired } from '../licences/tiers';

const SESSION_COOKIE = 'parapet_session';
const SESSION_DAYS = 7;

interface Account {
  uuid: string;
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
  if (actor.isStaff) return { actor, barred: null };
  if (account.archived_at) return { actor, barred: 'archived' };
  return { actor, barred: hasExpired(account.licence_expires_at) ? 'expired' : null };
}

/** Read afresh for every request, so that a changed role or a revoked grant holds at once. */
export async function loadStanding(
  owner: Db,
  who: { userUuid: string } | { sessionToken: string },
): Promise<Standing | undefined> {
  const userUuid =
    'userUuid' in who
      ? sql`${who.userUuid}`
      : sql`(select user_uuid from sessions
          where token_hash = ${hashToken(who.sessionToken)} and expires_at > now())`;
  const { rows } = await sql<Account>`
    select users.uuid, users.company_uuid, users.person_uuid, users.is_customer,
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
    where users.uuid = ${userUuid} ${PREPARED}`.execute(owner);
  return rows[0] && standingOf(rows[0]);
}

export function actingFrom(request: FastifyRequest, actor: Actor): Actor {
  return { ...actor, requestId: request.id, ipAddress: request.ip };
}

export async function sessionActor(owner: Db, request: FastifyRequest): Promise<Actor | null> {
  const sessionToken = request.cookies[SESSION_COOKIE];
  const standing = sessionToken && (await loadStanding(owner, { sessionToken }));
  return standing && !standing.barred ? standing.actor : null;
}

async function forgetSession(owner: Db, request: FastifyRequest): Promise<void> {
  const token = request.cookies[SESSION_COOKIE];
  if (token)
    await owner.deleteFrom('sessions').where('token_hash', '=', hashToken(token)).execute();
}

export async function startSession(
  { database, settings }: Services,
  reply: FastifyReply,
  userUuid: string,
): Promise<void> {
  await forgetSession(database.owner, reply.request);
  const token = randomToken();
  const expiresAt = addDays(now(), SESSION_DAYS);
  await database.owner
    .insertInto('sessions')
    .values({ token_hash: hashToken(token), user_uuid: userUuid, expires_at: expiresAt })
    .execute();
  reply.setCookie(SESSION_COOKIE, token, {
    ...cookieOptions(settings),
    httpOnly: true,
    expires: new Date(expiresAt),
  });
}

export async function endSession(
  { database, settings }: Services,
  reply: FastifyReply,
): Promise<void> {
  await forgetSession(database.owner, reply.request);
  reply.clearCookie(SESSION_COOKIE, cookieOptions(settings));
}

export const sessionCleanupJob: Job = {
  name: 'session-cleanup',
  cron: '23 3 * * *',
  deadlineSeconds: 300,
  parse: () => undefined,
  async run({ database: { owner } }) {
    await owner.deleteFrom('sessions').where('expires_at', '<', now()).execute();
    await owner.deleteFrom('login_attempts').where('expires_at', '<', now()).execute();
  },
};
