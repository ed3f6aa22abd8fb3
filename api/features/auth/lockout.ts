import type { FastifyReply } from 'fastify';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/database';
import { ApiError } from '../../platform/errors';
import { storedSettings } from '../../platform/settings/stored';

// Passwords are counted by address and codes by the user's uuid, so that knowing the password
// buys no further guesses at the code.

/**
 * Counts an attempt before it is checked, so that parallel guesses cannot outrun the count.
 * Unknown addresses lock too, so that a lockout does not tell which accounts exist.
 */
export async function claimAttempt(
  owner: Db,
  key: string,
  reply: FastifyReply,
  onFirstRefusal?: () => Promise<void>,
): Promise<void> {
  const { lockout_attempts: allowed, lockout_minutes: length } = await storedSettings(owner);
  const { rows } = await sql<{ attempts: number; seconds: number }>`
    insert into login_attempts as stored values (${key}, 1, now() + make_interval(mins => ${length}))
    on conflict (email) do update set
      attempts = case when stored.expires_at < now() then 1 else stored.attempts + 1 end,
      expires_at = case when stored.expires_at >= now() and stored.attempts >= ${allowed}
        then stored.expires_at else excluded.expires_at end
    returning attempts, ceil(extract(epoch from expires_at - now())) as seconds`.execute(owner);
  const [claim] = rows;
  if (!claim || claim.attempts <= allowed) return;
  if (claim.attempts === allowed + 1) await onFirstRefusal?.();
  void reply.header('retry-after', claim.seconds);
  const minutes = Math.ceil(claim.seconds / 60);
  const wait = minutes === 1 ? '1 minute' : `${minutes} minutes`;
  throw new ApiError(429, 'LOCKED_OUT', `Too many attempts. Try again in ${wait}.`);
}

export async function forgetAttempts(owner: Db, ...keys: string[]): Promise<void> {
  await owner.deleteFrom('login_attempts').where('email', 'in', keys).execute();
}

export async function lockedUntil(owner: Db, ...keys: string[]): Promise<string | null> {
  const lock = await owner
    .selectFrom('login_attempts')
    .select('expires_at')
    .where('email', 'in', keys)
    .where('attempts', '>=', (await storedSettings(owner)).lockout_attempts)
    .where('expires_at', '>', sql<string>`now()`)
    .orderBy('expires_at', 'desc')
    .executeTakeFirst();
  return lock?.expires_at ?? null;
}
