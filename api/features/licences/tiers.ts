import { now } from '../../platform/time';

/** Smallest first: a tier's level is its position here, counted from 1. */
export const TIERS = ['free', 'trial', 'pro', 'partner', 'enterprise'] as const;
export type Tier = (typeof TIERS)[number];

export const TRIAL_DAYS = 14;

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

export interface Licensed {
  licence_tier: Tier;
  /** What staff set in place of the tier's defaults. */
  licence_limits: Partial<Record<LimitKey, number>>;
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

/** Null means no limit, which is what the operator's own company has. */
export function limitOf(company: Licensed, key: LimitKey): number | null {
  if (company.is_operator) return null;
  return (
    company.licence_limits[key] ?? DEFAULT_LIMITS[key][levelOfTier(company.licence_tier) - 1] ?? 0
  );
}
