import type { FastifyReply, FastifyRequest } from 'fastify';
import { sql } from 'kysely';
import { SYSTEM, type Actor } from '../../platform/access/actor';
import { asOwner, type Scope } from '../../platform/access/scope';
import type { Db } from '../../platform/database/database';
import { ApiError, invalid } from '../../platform/errors';
import { cookieOptions } from '../../platform/http/xsrf';
import type { Services } from '../../platform/services';
import { storedSettings } from '../../platform/settings/stored';
import { addDays, addMinutes, now } from '../../platform/time';
import { hashToken, randomToken } from '../../platform/tokens';
import { loadStanding, type Standing } from './standing';

const SESSION_COOKIE = 'parapet_session';
const CHALLENGE_MINUTES = 10;

export function unauthenticated(): ApiError {
  return new ApiError(401, 'UNAUTHENTICATED', 'Unauthenticated.');
}

export function invalidCredentials(): ApiError {
  return invalid('email', 'These credentials do not match our records.', 'INVALID_CREDENTIALS');
}

export function actingFrom(request: FastifyRequest, actor: Actor): Actor {
  return { ...actor, requestId: request.id, ipAddress: request.ip };
}

/** The product, for a visitor who has shown by a link or a password that they are this user. */
export function onBehalfOf(request: FastifyRequest, userUuid: string | null): Actor {
  return actingFrom(request, { ...SYSTEM, userUuid });
}

export function browserOf(request: FastifyRequest): string | null {
  return request.headers['user-agent']?.slice(0, 255) || null;
}

/** Whose cookie the request has, whatever they still have to do. */
export async function cookieStanding(
  owner: Db,
  request: FastifyRequest,
): Promise<Standing | undefined> {
  const sessionToken = request.cookies[SESSION_COOKIE];
  const standing = sessionToken ? await loadStanding(owner, { sessionToken }) : undefined;
  return standing?.barred ? undefined : standing;
}

export function sessionUuidOf({ session }: Actor): string {
  if (!session) throw unauthenticated();
  return session.uuid;
}

async function forgetSession(owner: Db, request: FastifyRequest): Promise<void> {
  const token = request.cookies[SESSION_COOKIE];
  if (token)
    await owner.deleteFrom('sessions').where('token_hash', '=', hashToken(token)).execute();
}

interface Start {
  method?: string;
  awaitsChallenge?: boolean;
  /** What the password was checked against. If it has been replaced since, no login starts. */
  passwordHash?: string;
}

/** Always with a new token, so that one from before a step of signing in is good for nothing after it. */
export async function startSession(
  { database, settings }: Services,
  reply: FastifyReply,
  userUuid: string,
  { method = 'password', awaitsChallenge = false, passwordHash }: Start = {},
): Promise<void> {
  const { request } = reply;
  await forgetSession(database.owner, request);
  const token = randomToken();
  const expiresAt = awaitsChallenge
    ? addMinutes(now(), CHALLENGE_MINUTES)
    : addDays(now(), (await storedSettings(database.owner)).session_days);
  const isStillRight = passwordHash
    ? sql`exists (select from passwords where user_uuid = ${userUuid} and hash = ${passwordHash} for share)`
    : sql`true`;
  const { rows } = await sql`
    insert into sessions (token_hash, user_uuid, method, awaits_challenge, ip_address, user_agent, expires_at)
    select ${hashToken(token)}, ${userUuid}, ${method}, ${awaitsChallenge}, ${request.ip},
      ${browserOf(request)}, ${expiresAt}
    where ${isStillRight} returning uuid`.execute(database.owner);
  if (rows.length === 0) throw invalidCredentials();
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

/** Ends a user's logins, except the one that is asking. Gives how many there were. */
export async function endOtherSessions(scope: Scope, userUuid: string): Promise<number> {
  const ended = await asOwner(scope, (db) =>
    db
      .deleteFrom('sessions')
      .where('user_uuid', '=', userUuid)
      .where('uuid', 'is distinct from', scope.actor.session?.uuid ?? null)
      .returning('uuid')
      .execute(),
  );
  return ended.length;
}
