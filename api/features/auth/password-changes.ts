import type { FastifyReply } from 'fastify';
import { requireUser, type Actor } from '../../platform/access/actor';
import { asOwner, type Scope } from '../../platform/access/scope';
import { forbidden, invalid } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { now } from '../../platform/time';
import { auditUser, changeUser, type StoredUser } from '../users/records';
import { confirmPassword, requireConfirmation } from './confirmation';
import { tellOfChange } from './letters';
import { voidLinks } from './links';
import { forgetAttempts } from './lockout';
import { hashPassword, isPassword } from './passwords';
import { endOtherSessions } from './sessions';

/** Whoever knew the old password, or holds a link, is shut out by this. */
export async function storePassword(
  scope: Scope,
  userUuid: string,
  hash: string,
): Promise<StoredUser> {
  const stored = { hash, updated_at: now() };
  const user = await changeUser(scope, userUuid, {
    password_updated_at: stored.updated_at,
    password_change_required: false,
    is_invited: false,
  });
  await asOwner(scope, async (db) => {
    await db
      .insertInto('passwords')
      .values({ ...stored, user_uuid: userUuid })
      .onConflict((conflict) => conflict.column('user_uuid').doUpdateSet(stored))
      .execute();
    await forgetAttempts(db, user.email);
  });
  await endOtherSessions(scope, userUuid);
  await voidLinks(scope, user.email);
  return user;
}

export async function replacePassword(
  scope: Scope,
  userUuid: string,
  hash: string,
  action: 'password.changed' | 'password.reset',
): Promise<void> {
  const user = await storePassword(scope, userUuid, hash);
  await auditUser(scope, user, action);
  const detail = `The password for ${user.email} was changed, and its other logins were ended.`;
  await tellOfChange(scope, user, 'Your password was changed', detail);
}

export async function changePassword(
  services: Services,
  caller: { actor: Actor; reply: FastifyReply },
  input: { current_password?: string; new_password: string },
  isForced: boolean,
): Promise<void> {
  const userUuid = requireUser(caller.actor);
  const { hash: old, password_change_required: isDue } = await services.database.owner
    .selectFrom('users')
    .leftJoin('passwords', 'passwords.user_uuid', 'users.uuid')
    .select(['hash', 'password_change_required'])
    .where('uuid', '=', userUuid)
    .executeTakeFirstOrThrow();
  if (isForced && !isDue && old && !input.current_password)
    throw forbidden('No change is due, so this needs your current password.');
  // Forcing a change ends every login, so one by password has only just given the old one.
  const isProved = isDue && !caller.actor.session?.isSingleSignOn;
  if (old && (input.current_password || !isProved))
    await confirmPassword(services, caller, 'current_password', input.current_password);
  if (old && (await isPassword(old, input.new_password)))
    throw invalid('new_password', 'Choose a password that differs from your current one.');
  const hash = await hashPassword(input.new_password);
  await services.transact(caller.actor, async (scope) => {
    if (!old && !isDue) await requireConfirmation(scope);
    await replacePassword(scope, userUuid, hash, 'password.changed');
  });
}
