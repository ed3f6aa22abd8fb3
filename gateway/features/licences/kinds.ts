import type { LicenceObstacle } from '../../generated/resolvers';

export const LIMIT_KINDS = {
  company_limit: 'COMPANIES',
  user_limit: 'USERS',
  vip_profile_limit: 'VIPS',
  profile_limit: 'DOMAINS',
  monitored_asset_limit: 'MONITORED_ASSETS',
  customer_api_token_limit: 'API_TOKENS',
  search_term_limit: 'SEARCH_TERMS',
  vulnerability_scan_scope_limit: 'VULNERABILITY_SCAN_SCOPES',
  web_app_scan_limit: 'WEB_APPLICATION_SCANS',
  supplier_limit: 'SUPPLIERS',
} as const;

const OBSTACLES = new Map<string, LicenceObstacle>([
  ...Object.entries(LIMIT_KINDS),
  ['block_limit', 'BLOCKS'],
  ['addon_limit', 'ADDONS'],
  ['terms_not_accepted', 'TERMS'],
]);

/** The API names what stands in the way where it would name a field. */
export function limitNamed(field: string): LicenceObstacle | undefined {
  return OBSTACLES.get(field);
}
