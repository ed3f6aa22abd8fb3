import { now } from '../../platform/time';

/** Smallest first: a tier's level is its position here, counted from 1. */
export const TIERS = ['free', 'trial', 'pro', 'partner', 'enterprise'] as const;
export type Tier = (typeof TIERS)[number];

export const MAX_LIMIT = 1e9;

export const LIMIT_KEYS = [
  'company_limit',
  'user_limit',
  'vip_profile_limit',
  'profile_limit',
  'monitored_asset_limit',
  'customer_api_token_limit',
  'search_term_limit',
  'vulnerability_scan_scope_limit',
  'web_app_scan_limit',
  'supplier_limit',
] as const;
export type LimitKey = (typeof LIMIT_KEYS)[number];

/** In the order of TIERS. */
const DEFAULT_LIMITS: Record<LimitKey, number[]> = {
  company_limit: [1, 1, 1, 50, 25],
  user_limit: [2, 5, 25, 500, 250],
  vip_profile_limit: [0, 1, 5, 100, 50],
  profile_limit: [1, 3, 10, 250, 200],
  monitored_asset_limit: [25, 250, 1000, 25_000, 25_000],
  customer_api_token_limit: [0, 1, 5, 100, 50],
  search_term_limit: [0, 5, 25, 1000, 500],
  vulnerability_scan_scope_limit: [0, 5, 50, 1250, 1000],
  web_app_scan_limit: [0, 1, 5, 125, 100],
  supplier_limit: [0, 3, 25, 500, 500],
};

/** What a block holds: everything but companies. */
export const POOLED_KEYS = LIMIT_KEYS.filter((key) => key !== 'company_limit');

export const ADDON_LABELS = ['takedown', 'vip_profile', 'domain', 'supplier', 'user'] as const;
export type AddonLabel = (typeof ADDON_LABELS)[number];

/** The add-on that raises a limit. Takedowns are credits, and raise none. */
export const ADDON_FOR: Partial<Record<LimitKey, AddonLabel>> = {
  vip_profile_limit: 'vip_profile',
  profile_limit: 'domain',
  supplier_limit: 'supplier',
  user_limit: 'user',
};

export type Limits = Partial<Record<LimitKey, number>>;
export type TierLimits = Partial<Record<Tier, Limits>>;

export interface Licensed {
  licence_tier: Tier;
  /** What staff set for this company in place of the tier's limits. */
  licence_limits: Limits;
  /** What staff set for every company in place of the built-in limits. */
  tier_limits: TierLimits;
  extra_blocks: number;
  handed_blocks: number;
  addons: Partial<Record<AddonLabel, number>>;
  is_operator: boolean;
}

export function levelOfTier(tier: Tier): number {
  return TIERS.indexOf(tier) + 1;
}

export function isOrganisationTier(tier: Tier): boolean {
  return tier === 'partner' || tier === 'enterprise';
}

export function hasExpired(expiresAt: string | null): boolean {
  return expiresAt !== null && expiresAt <= now();
}

export function isPaidTier(tier: Tier): boolean {
  return tier !== 'free' && tier !== 'trial';
}

export function tierLimit(edited: TierLimits, tier: Tier, key: LimitKey): number {
  return edited[tier]?.[key] ?? DEFAULT_LIMITS[key][levelOfTier(tier) - 1] ?? 0;
}

/** One block is one set of pro limits. */
export function perBlock({ tier_limits: edited }: Licensed, key: LimitKey): number {
  return key === 'company_limit' ? 0 : tierLimit(edited, 'pro', key);
}

/** What a company has for itself. It is negative for a pool that has shrunk below what it handed out. */
export function ownShare(licence: Licensed, key: LimitKey): number {
  const { licence_tier: tier, extra_blocks: extra, handed_blocks: handed } = licence;
  const label = ADDON_FOR[key];
  const added = label && tier !== 'free' ? (licence.addons[label] ?? 0) : 0;
  const base = licence.licence_limits[key] ?? tierLimit(licence.tier_limits, tier, key);
  return base + (extra - handed) * perBlock(licence, key) + added;
}

/** Null means no limit, which is what the operator's own company has. */
export function limitOf(licence: Licensed, key: LimitKey): number | null {
  return licence.is_operator ? null : Math.min(MAX_LIMIT, Math.max(0, ownShare(licence, key)));
}

/** How many whole blocks fit into an amount of each limit. */
export function blocksWithin(licence: Licensed, amountOf: (key: LimitKey) => number): number {
  const fitting = POOLED_KEYS.filter((key) => perBlock(licence, key) > 0).map((key) =>
    Math.floor(amountOf(key) / perBlock(licence, key)),
  );
  return Math.max(0, Math.min(MAX_LIMIT, ...fitting));
}

/** The blocks that come with the tier. */
export function includedBlocks(licence: Licensed): number {
  const { licence_tier: tier } = licence;
  if (!isOrganisationTier(tier)) return tier === 'pro' ? 1 : 0;
  const bare = { ...licence, extra_blocks: 0, handed_blocks: 0, addons: {} };
  return blocksWithin(licence, (key) => ownShare(bare, key));
}

export function blockCount(licence: Licensed): number {
  return includedBlocks(licence) + licence.extra_blocks;
}
