import { requireUser } from '../../platform/access/actor';
import { asOwner, type Scope } from '../../platform/access/scope';
import { ApiError, found } from '../../platform/errors';
import { requireConfirmation } from '../auth/confirmation';
import { tellOfChange } from '../auth/letters';
import { auditUser, getOwnUser, type StoredUser } from '../users/records';
import type { Vouched } from './openid';
import type { Provider } from './providers';
import type { Identity } from './schemas';
import type { ProviderKey } from './tables';

export function listIdentities(scope: Scope): Promise<Identity[]> {
  return asOwner(scope, (db) =>
    db
      .selectFrom('identities')
      .selectAll()
      .where('user_uuid', '=', requireUser(scope.actor))
      .orderBy('created_at')
      .execute(),
  );
}

export async function userOfIdentity(
  scope: Scope,
  { issuer, subject }: Vouched,
): Promise<string | undefined> {
  const identity = await asOwner(scope, (db) =>
    db
      .selectFrom('identities')
      .select('user_uuid')
      .where('issuer', '=', issuer)
      .where('subject', '=', subject)
      .executeTakeFirst(),
  );
  return identity?.user_uuid;
}

/** It takes the place of whatever the user had at this provider. */
export async function linkIdentity(
  scope: Scope,
  user: StoredUser,
  { provider, label }: Provider,
  vouched: Vouched,
): Promise<void> {
  const holder = await userOfIdentity(scope, vouched);
  if (holder === user.uuid) return;
  if (holder)
    throw new ApiError(409, 'IDENTITY_TAKEN', `That ${label} account is linked to another user.`);
  await asOwner(scope, (db) =>
    db
      .insertInto('identities')
      .values({ ...vouched, provider, user_uuid: user.uuid })
      .onConflict((conflict) => conflict.columns(['user_uuid', 'provider']).doUpdateSet(vouched))
      .execute(),
  );
  await auditUser(scope, user, 'identity.linked', { provider: label });
  const detail = `A ${label} account can now be used to log in as ${user.email}.`;
  if (!user.is_invited) await tellOfChange(scope, user, `${label} sign-in was linked`, detail);
}

/** The other logins that came through it end too. */
export async function unlinkIdentity(scope: Scope, provider: ProviderKey): Promise<void> {
  const user = await getOwnUser(scope, { isLocked: true });
  const identities = await listIdentities(scope);
  const { uuid } = found(
    identities.find((one) => one.provider === provider),
    'Linked account',
  );
  await requireConfirmation(scope);
  if (!user.password_updated_at && identities.length === 1)
    throw new ApiError(
      409,
      'CONFLICT',
      'This is your only way to log in. Create a password first.',
    );
  await asOwner(scope, async (db) => {
    await db.deleteFrom('identities').where('uuid', '=', uuid).execute();
    await db
      .deleteFrom('sessions')
      .where('user_uuid', '=', user.uuid)
      .where('method', '=', provider)
      .where('uuid', 'is distinct from', scope.actor.session?.uuid ?? null)
      .execute();
  });
  await auditUser(scope, user, 'identity.unlinked', { provider });
}
