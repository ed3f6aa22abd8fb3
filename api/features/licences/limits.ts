import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { lockKey } from '../../platform/database/database';
import { ApiError, found } from '../../platform/errors';
import { levelOfTier, limitOf, type Licensed, type LimitKey, type Tier } from './tiers';

/** What a refusal with `LIMIT_REACHED` names in its `fields`. */
export type Exhaustible = LimitKey | 'block_limit' | 'addon_limit';

export const LIMIT_MESSAGES: Record<Exhaustible, string> = {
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
  block_limit: 'Organisation license blocks limit reached.',
  addon_limit: 'Organisation add-ons limit reached.',
};

/** All that the limits of a row of `companies` follow from. */
export const LICENCE = sql<Licensed>`json_build_object(
  'licence_tier', companies.licence_tier, 'licence_limits', companies.licence_limits,
  'extra_blocks', companies.extra_blocks, 'handed_blocks', companies.handed_blocks,
  'is_operator', companies.is_operator,
  'tier_limits', (select coalesce(json_object_agg(tier, limits), '{}') from tier_limits),
  'addons', (select coalesce(json_object_agg(label, quantity), '{}') from license_addons
    where company_uuid = companies.uuid))`;

export async function licenceOf({ db }: Scope, companyUuid: string): Promise<Licensed> {
  const company = await db
    .selectFrom('companies')
    .select(LICENCE.as('licence'))
    .where('uuid', '=', companyUuid)
    .executeTakeFirst();
  return found(company, 'Company').licence;
}

export function limitReached(key: Exhaustible): ApiError {
  const message = LIMIT_MESSAGES[key];
  return new ApiError(422, 'LIMIT_REACHED', message, { [key]: [message] });
}

export function lockLimit({ db }: Scope, companyUuid: string, key: LimitKey): Promise<void> {
  return lockKey(db, `${key}:${companyUuid}`);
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
  // First, as handing out a block lowers a master company's limits.
  await lockLimit(scope, companyUuid, key);
  const limit = limitOf(await licenceOf(scope, companyUuid), key);
  if (limit !== null && (await countUsed()) >= limit) throw limitReached(key);
}

/** Refuses a feature that the caller's own licence does not include. Staff have them all. */
export async function requireTier(scope: Scope, least: Tier, message: string): Promise<void> {
  const { isStaff, ownCompanyUuid } = scope.actor;
  if (isStaff) return;
  const tier = ownCompanyUuid ? (await licenceOf(scope, ownCompanyUuid)).licence_tier : 'free';
  if (levelOfTier(tier) < levelOfTier(least)) throw new ApiError(403, 'UPGRADE_REQUIRED', message);
}
