import type { FastifyReply } from 'fastify';
import { requireUser, type Actor } from '../../platform/access/actor';
import { asOwner, type Scope } from '../../platform/access/scope';
import { ApiError, invalid } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { addMinutes, now } from '../../platform/time';
import { claimAttempt, forgetAttempts } from './lockout';
import { isPassword } from './passwords';
import { sessionUuidOf } from './sessions';

// A login that was left open must not be enough to change the ways into its account.

const CONFIRMED_FOR_MINUTES = 15;

/** Checks the caller's own password, under the same lockout as a login. */
export async function confirmPassword(
  { database: { owner } }: Services,
  { actor, reply }: { actor: Actor; reply: FastifyReply },
  field: string,
  password: string | undefined,
): Promise<void> {
  if (!password) throw invalid(field, 'Please enter your current password');
  const { email, hash } = await owner
    .selectFrom('users')
    .leftJoin('passwords', 'passwords.user_uuid', 'users.uuid')
    .select(['email', 'hash'])
    .where('uuid', '=', requireUser(actor))
    .executeTakeFirstOrThrow();
  await claimAttempt(owner, email, reply);
  if (!(await isPassword(hash ?? undefined, password)))
    throw invalid(field, 'The provided password was incorrect.', 'INVALID_CREDENTIALS');
  await forgetAttempts(owner, email);
  await owner
    .updateTable('sessions')
    .set({ confirmed_at: now() })
    .where('uuid', '=', sessionUuidOf(actor))
    .execute();
}

/** For a user who has no password, a fresh login through their provider stands in for it. */
export async function requireConfirmation(scope: Scope): Promise<void> {
  const login = await asOwner(scope, (db) =>
    db
      .selectFrom('sessions')
      .innerJoin('users', 'users.uuid', 'sessions.user_uuid')
      .select(['sessions.created_at', 'confirmed_at', 'password_updated_at'])
      .where('sessions.uuid', '=', sessionUuidOf(scope.actor))
      .executeTakeFirst(),
  );
  const hasPassword = login?.password_updated_at !== null;
  const at = hasPassword ? login?.confirmed_at : login.created_at;
  if (at && addMinutes(at, CONFIRMED_FOR_MINUTES) > now()) return;
  const message = hasPassword
    ? 'Confirm your password first.'
    : 'Log out and in again first, to confirm that it is you.';
  throw new ApiError(423, 'CONFIRMATION_REQUIRED', message);
}
