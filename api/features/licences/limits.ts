import type { Scope } from '../../platform/access/scope';
import { lockKey } from '../../platform/database/database';
import { ApiError, found, invalid } from '../../platform/errors';
import { levelOfTier, limitOf, type Licensed, type LimitKey, type Tier } from './tiers';

const LIMIT_MESSAGES: Record<LimitKey, string> = {
  company_limit: 'Company limit reached.',
  user_limit: 'User limit reached',
  vip_profile_limit: 'VIP license block limit reached.',
  profile_limit: 'Domain limit reached.',
  monitored_asset_limit: 'Monitored asset limit reached.',
  customer_api_token_limit: 'Customer API token license block limit reached.',
  search_term_limit: 'Search Terms license block limit reached.',
  vulnerability_scan_scope_limit: 'Vulnerability scan scope limit reached.',
  web_app_scan_limit: 'Web application scan limit reached.',
  supplier_limit: 'Suppliers limit reached.',
};

export async function licenceOf({ db }: Scope, companyUuid: string): Promise<Licensed> {
  const company = await db
    .selectFrom('companies')
    .select(['licence_tier', 'licence_limits', 'is_operator'])
    .where('uuid', '=', companyUuid)
    .executeTakeFirst();
  return found(company, 'Company');
}

/**
 * Refuses an addition that would pass the licence's limit. Call it in the transaction that adds:
 * it holds a lock until the commit, so two requests cannot both take the last place.
 */
export async function requireRoom(
  scope: Scope,
  companyUuid: string,
  key: LimitKey,
  countUsed: () => Promise<number>,
): Promise<void> {
  const limit = limitOf(await licenceOf(scope, companyUuid), key);
  if (limit === null) return;
  await lockKey(scope.db, `${key}:${companyUuid}`);
  if ((await countUsed()) >= limit) throw invalid(key, LIMIT_MESSAGES[key], 'LIMIT_REACHED');
}

/** Refuses a feature that the caller's own licence does not include. Staff have them all. */
export async function requireTier(scope: Scope, least: Tier, message: string): Promise<void> {
  const { isStaff, ownCompanyUuid } = scope.actor;
  if (isStaff) return;
  const tier = ownCompanyUuid ? (await licenceOf(scope, ownCompanyUuid)).licence_tier : 'free';
  if (levelOfTier(tier) < levelOfTier(least)) throw new ApiError(403, 'UPGRADE_REQUIRED', message);
}
