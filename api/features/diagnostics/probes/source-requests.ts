import type { SourceKey } from '../../../platform/settings/sources';

export interface TrialRequest {
  path: string;
  headers?: Record<string, string>;
  json?: object;
  /** Anything else that answers with a web page is a proxy's or a portal's. */
  isPage?: boolean;
}

function bearer(key: string): Record<string, string> {
  return key ? { authorization: `Bearer ${key}` } : {};
}

/** For each source, a request that spends no credit and says nothing of any company. */
export const TRIAL_REQUESTS: Record<SourceKey, (key: string) => TrialRequest> = {
  crtsh: () => ({ path: '/', isPage: true }),
  certspotter: (key) => ({ path: '/v1/issuances?domain=example.com', headers: bearer(key) }),
  rdap: () => ({ path: '/dns.json' }),
  aws_ranges: () => ({ path: '/ip-ranges.json' }),
  cloudflare_ranges: () => ({ path: '/ips-v4' }),
  github: (key) => ({ path: '/rate_limit', headers: bearer(key) }),
  kev: () => ({ path: '/known_exploited_vulnerabilities.json' }),
  epss: () => ({ path: '/epss_scores-current.csv.gz' }),
  nvd: (key) => ({
    path: '/cves/2.0?resultsPerPage=1',
    headers: key ? { apiKey: key } : undefined,
  }),
  cve_list: () => ({ path: '/deltaLog.json' }),
  attack: () => ({ path: '/enterprise-attack/enterprise-attack.json' }),
  misp: () => ({ path: '/clusters/threat-actor.json' }),
  hibp_breaches: () => ({ path: '/breaches' }),
  ransomware_live: () => ({ path: '/recentvictims' }),
  urlhaus: (key) => ({ path: `/files/exports/recent.csv?auth-key=${encodeURIComponent(key)}` }),
  threatfox: (key) => ({
    path: '/',
    headers: { 'auth-key': key },
    json: { query: 'get_iocs', days: 1 },
  }),
  hibp: (key) => ({ path: '/subscription/status', headers: { 'hibp-api-key': key } }),
  dehashed: (key) => ({ path: '/v2/info/user', headers: { 'dehashed-api-key': key } }),
  intelx: (key) => ({ path: '/authenticate/info', headers: { 'x-key': key } }),
  language_model: (key) => ({ path: '/models', headers: bearer(key) }),
  gravatar: () => ({ path: `/avatar/${'0'.repeat(64)}?s=1&d=blank` }),
  exchange_rate: () => ({ path: '/latest?base=USD&symbols=GBP' }),
};
