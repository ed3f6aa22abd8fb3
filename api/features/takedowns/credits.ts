import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { ApiError } from '../../platform/errors';
import { addonQuantity, lockCredits } from '../licences/addons';
import { licenceOf } from '../licences/limits';
import type { Credits } from './schemas';

export async function creditsOf(scope: Scope, companyUuid: string): Promise<Credits> {
  const { is_operator: isOperator, licence_tier: tier } = await licenceOf(scope, companyUuid);
  const { used } = await scope.db
    .selectFrom('takedowns')
    .select(sql<number>`count(*)`.as('used'))
    .where('company_uuid', '=', companyUuid)
    .executeTakeFirstOrThrow();
  if (isOperator) return { total: null, used, remaining: null, is_licensed: true };
  const total = await addonQuantity(scope, companyUuid, 'takedown');
  const isLicensed = tier !== 'free';
  const remaining = isLicensed ? Math.max(0, total - used) : 0;
  return { total, used, remaining, is_licensed: isLicensed };
}

/** It holds a lock until the commit, so that two requests cannot both take the last one. */
export async function requireCredit(scope: Scope, companyUuid: string): Promise<void> {
  await lockCredits(scope, companyUuid);
  const credits = await creditsOf(scope, companyUuid);
  if (!credits.is_licensed) {
    throw new ApiError(403, 'UPGRADE_REQUIRED', 'Takedowns are not part of the free licence.');
  }
  if (credits.remaining === 0) {
    const message = 'Your account has no takedowns remaining. Please contact Sales to upgrade.';
    throw new ApiError(422, 'LIMIT_REACHED', message);
  }
}
