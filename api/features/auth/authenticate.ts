import type { FastifyRequest } from 'fastify';
import type { Actor, Pending } from '../../platform/access/actor';
import type { Db } from '../../platform/database/database';
import { ApiError } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { now } from '../../platform/time';
import { bearerActor } from '../credentials/bearer';
import { impersonatedActor } from './impersonation';
import { actingFrom, cookieStanding, unauthenticated } from './sessions';
import type { Account } from './standing';

const REFUSALS: Record<Pending, [code: string, message: string]> = {
  password_change: ['PASSWORD_CHANGE_REQUIRED', 'You need to change your password.'],
  mfa_setup: ['MFA_SETUP_REQUIRED', 'You need to enable mfa.'],
};

/** A provider of single sign-on answers for the second factor of its own logins. */
function pendingOf(account: Account, isSingleSignOn: boolean): Pending | undefined {
  if (account.password_change_required) return 'password_change';
  return account.mfa_required && !account.mfa_enabled && !isSingleSignOn ? 'mfa_setup' : undefined;
}

async function sessionActor(
  owner: Db,
  request: FastifyRequest,
  despite: readonly Pending[],
): Promise<Actor> {
  const standing = await cookieStanding(owner, request);
  const login = standing?.account.login;
  if (!login) throw unauthenticated();
  if (login.awaits_challenge)
    throw new ApiError(401, 'MFA_CHALLENGE_REQUIRED', 'Enter your authentication code to log in.');
  const session = { uuid: login.uuid, isSingleSignOn: login.method !== 'password' };
  const pending = pendingOf(standing.account, session.isSingleSignOn);
  if (pending && !despite.includes(pending)) throw new ApiError(403, ...REFUSALS[pending]);
  if (login.is_stale) {
    const seen = { last_seen_at: now(), ip_address: request.ip };
    await owner.updateTable('sessions').set(seen).where('uuid', '=', login.uuid).execute();
  }
  if (!login.impersonated_uuid || pending) return { ...standing.actor, session };
  const impersonated = await impersonatedActor(owner, standing, login.impersonated_uuid);
  if (impersonated) return { ...impersonated, session };
  // Falling back at once would run this request with rights that its sender did not expect.
  await owner.deleteFrom('sessions').where('uuid', '=', login.uuid).execute();
  throw unauthenticated();
}

/** A bearer token decides alone: a bad one is never helped out by a cookie, which would skip XSRF. */
export async function authenticate(
  { database: { owner } }: Services,
  request: FastifyRequest,
  despite: readonly Pending[] = [],
): Promise<Actor> {
  const bearer = /^Bearer\b\s*(.*)$/i.exec(request.headers.authorization ?? '');
  const actor = bearer
    ? await bearerActor(owner, request, bearer[1] ?? '')
    : await sessionActor(owner, request, despite);
  return actingFrom(request, actor);
}
