import type { CsvColumns } from '../../platform/http/csv';
import { now } from '../../platform/time';
import type { Licence } from './schemas';
import { ADDON_LABELS, LIMIT_KEYS, type AddonLabel, type LimitKey } from './tiers';

const LIMIT_NAMES: Record<LimitKey, string> = {
  company_limit: 'Companies',
  user_limit: 'Users',
  vip_profile_limit: 'VIPs',
  profile_limit: 'Domains',
  monitored_asset_limit: 'Monitored Assets',
  customer_api_token_limit: 'API Tokens',
  search_term_limit: 'Search Terms',
  vulnerability_scan_scope_limit: 'Vulnerability Scan Scopes',
  web_app_scan_limit: 'Web Application Scans',
  supplier_limit: 'Suppliers',
};

const ADDON_NAMES: Record<AddonLabel, string> = {
  takedown: 'Takedowns',
  vip_profile: 'Extra VIPs',
  domain: 'Extra Domains',
  supplier: 'Extra Suppliers',
  user: 'Extra Users',
};

function columnsOf<Key>(
  keys: readonly Key[],
  columns: (key: Key, index: number) => CsvColumns<Licence>,
): CsvColumns<Licence> {
  return Object.fromEntries(keys.flatMap((key, index) => Object.entries(columns(key, index))));
}

export const USAGE_COLUMNS: CsvColumns<Licence> = {
  Company: (row) => row.company_name,
  Organisation: (row) => row.organisation_name,
  Licence: (row) => row.acl_name,
  Expires: (row) => row.expires_at,
  Blocks: (row) => row.block_count,
  'Blocks Handed Out': (row) => row.pool?.handed_out,
  ...columnsOf(ADDON_LABELS, (label, index) => ({
    [ADDON_NAMES[label]]: (row) => row.addons[index]?.quantity,
  })),
  'Takedowns Used': (row) => row.takedowns_used,
  ...columnsOf(LIMIT_KEYS, (key, index) => ({
    [`${LIMIT_NAMES[key]} Used`]: (row) => row.limits[index]?.used,
    [`${LIMIT_NAMES[key]} Limit`]: (row) => row.limits[index]?.limit,
  })),
  'As Of': now,
  UUID: (row) => row.uuid,
};
