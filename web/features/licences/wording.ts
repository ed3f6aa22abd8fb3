import { titleCase } from '../../ui/format';

/** What one of a limit's things is called, and what all of them are. */
const LIMIT_NAMES: Partial<Record<string, [one: string, many: string]>> = {
  COMPANIES: ['Company', 'Companies'],
  USERS: ['User', 'Users'],
  VIPS: ['VIP', 'VIPs'],
  DOMAINS: ['Domain', 'Domains'],
  MONITORED_ASSETS: ['Monitored Asset', 'Monitored Assets'],
  API_TOKENS: ['API Token', 'API Tokens'],
  SEARCH_TERMS: ['Search Term', 'Search Terms'],
  VULNERABILITY_SCAN_SCOPES: ['Vulnerability Scan Scope', 'Vulnerability Scan Scopes'],
  WEB_APPLICATION_SCANS: ['Web Application Scan', 'Web Application Scans'],
  SUPPLIERS: ['Supplier', 'Suppliers'],
  BLOCKS: ['Licence Block', 'Licence Blocks'],
};

export function limitName(kind: string): string {
  return LIMIT_NAMES[kind]?.[1] ?? titleCase(kind);
}

export function limitTitle(kind: string): string {
  const name = LIMIT_NAMES[kind]?.[0];
  return name ? `${name} Limit Reached` : 'Limit Exceeded';
}

export const OVERVIEW = 'settings/license/license-overview';

/** A member's row in its organisation's overview, where its blocks are changed. */
export function memberLicencePath({ name }: { name: string }): string {
  return `/${OVERVIEW}?${new URLSearchParams({ search: name }).toString()}`;
}

export function checkWholeNumber(text: string): true | string {
  return /^\d{0,9}$/.test(text.trim()) || 'Enter a whole number.';
}

export const ADMIN_TABS = [
  ['Usage', '/admin/licences'],
  ['Default limits', '/admin/licences/tiers'],
] as const;
