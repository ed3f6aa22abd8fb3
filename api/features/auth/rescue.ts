import { asOwner, type Scope } from '../../platform/access/scope';
import { dropSecondFactor } from '../mfa/factors';
import { auditUser } from '../users/records';
import { forgetAttempts } from './lockout';
import { resetLinkFor } from './password-resets';
import { endOtherSessions } from './sessions';

/** For the operator's shell: clears all that can shut a user out, and gives a reset link. */
export async function rescueAccount(
  scope: Scope,
  email: string,
  origin: string,
): Promise<string | undefined> {
  const user = await scope.db
    .selectFrom('users')
    .selectAll()
    .where('email', '=', email)
    .executeTakeFirst();
  if (!user) return undefined;
  await asOwner(scope, (db) => forgetAttempts(db, user.email, user.uuid));
  if (user.mfa_enabled) await dropSecondFactor(scope, user, 'mfa.removed');
  await endOtherSessions(scope, user.uuid);
  await auditUser(scope, user, 'user.reset_by_operator');
  return resetLinkFor(scope, user, origin);
}
