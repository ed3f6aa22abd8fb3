import { sql } from 'kysely';
import { asOwner, type Scope } from '../../platform/access/scope';
import { tellOfChange } from '../auth/letters';
import { auditUser, changeUser, type StoredUser } from '../users/records';
import { hashRecoveryCode, newRecoveryCodes, newSecret, stepOf } from './codes';

export const contextOf = (userUuid: string): string => `second factor of ${userUuid}`;

export async function createSecret(scope: Scope, userUuid: string): Promise<void> {
  const fresh = {
    sealed_secret: scope.secrets.seal(newSecret(), contextOf(userUuid)),
    last_step: 0,
  };
  await asOwner(scope, (db) =>
    db
      .insertInto('second_factors')
      .values({ ...fresh, user_uuid: userUuid })
      .onConflict((conflict) => conflict.column('user_uuid').doUpdateSet(fresh))
      .execute(),
  );
}

export async function secretOf(scope: Scope, userUuid: string): Promise<string | undefined> {
  const factor = await asOwner(scope, (db) =>
    db
      .selectFrom('second_factors')
      .select('sealed_secret')
      .where('user_uuid', '=', userUuid)
      .executeTakeFirst(),
  );
  return factor && scope.secrets.open(factor.sealed_secret, contextOf(userUuid));
}

/** True for one caller only, however many bring the same code at once. */
export async function spendCode(scope: Scope, userUuid: string, code: string): Promise<boolean> {
  const secret = await secretOf(scope, userUuid);
  const step = secret && stepOf(secret, code);
  if (!step) return false;
  const spent = await asOwner(scope, (db) =>
    db
      .updateTable('second_factors')
      .set({ last_step: step })
      .where('user_uuid', '=', userUuid)
      .where('last_step', '<', step)
      .returning('user_uuid')
      .execute(),
  );
  return spent.length > 0;
}

export async function spendRecoveryCode(
  scope: Scope,
  userUuid: string,
  code: string,
): Promise<boolean> {
  const hash = hashRecoveryCode(code);
  const spent = await asOwner(scope, (db) =>
    db
      .updateTable('second_factors')
      .set({ recovery_hashes: sql`array_remove(recovery_hashes, ${hash})` })
      .where('user_uuid', '=', userUuid)
      .where(sql<boolean>`${hash} = any(recovery_hashes)`)
      .returning('user_uuid')
      .execute(),
  );
  return spent.length > 0;
}

export async function replaceRecoveryCodes(scope: Scope, userUuid: string): Promise<string[]> {
  const codes = newRecoveryCodes();
  await asOwner(scope, (db) =>
    db
      .updateTable('second_factors')
      .set({ recovery_hashes: codes.map(hashRecoveryCode) })
      .where('user_uuid', '=', userUuid)
      .execute(),
  );
  return codes;
}

export async function countRecoveryCodes(scope: Scope, userUuid: string): Promise<number> {
  const factor = await asOwner(scope, (db) =>
    db
      .selectFrom('second_factors')
      .select('recovery_hashes')
      .where('user_uuid', '=', userUuid)
      .executeTakeFirst(),
  );
  return factor?.recovery_hashes.length ?? 0;
}

export async function dropSecondFactor(
  scope: Scope,
  user: StoredUser,
  action: 'mfa.disabled' | 'mfa.removed',
): Promise<void> {
  await changeUser(scope, user.uuid, { mfa_enabled: false });
  await asOwner(scope, (db) =>
    db.deleteFrom('second_factors').where('user_uuid', '=', user.uuid).execute(),
  );
  await auditUser(scope, user, action);
  const how = action === 'mfa.removed' ? 'removed by an administrator' : 'turned off';
  const detail = `Multi-factor authentication for ${user.email} was ${how}.`;
  await tellOfChange(scope, user, 'Multi-factor authentication is off', detail);
}
