export interface SourceSetting {
  /** The variable that holds its address. */
  url: string;
  defaultUrl: string;
  /** The variable that holds its key, where it takes one. */
  key?: string;
}

export const DISCOVERY_SETTINGS = {
  crtsh: { url: 'CRTSH_URL', defaultUrl: 'https://crt.sh' },
  certspotter: {
    url: 'CERTSPOTTER_URL',
    defaultUrl: 'https://api.certspotter.com',
    key: 'CERTSPOTTER_KEY',
  },
  rdap: { url: 'RDAP_BOOTSTRAP_URL', defaultUrl: 'https://data.iana.org/rdap' },
  aws_ranges: { url: 'AWS_RANGES_URL', defaultUrl: 'https://ip-ranges.amazonaws.com' },
  cloudflare_ranges: { url: 'CLOUDFLARE_RANGES_URL', defaultUrl: 'https://www.cloudflare.com' },
  github: { url: 'GITHUB_API_URL', defaultUrl: 'https://api.github.com', key: 'GITHUB_API_KEY' },
} satisfies Record<string, SourceSetting>;

const GITHUB_FILES = 'https://raw.githubusercontent.com';

export const FEED_SETTINGS = {
  kev: { url: 'KEV_URL', defaultUrl: `${GITHUB_FILES}/cisagov/kev-data/main` },
  epss: { url: 'EPSS_URL', defaultUrl: 'https://epss.empiricalsecurity.com' },
  nvd: { url: 'NVD_URL', defaultUrl: 'https://services.nvd.nist.gov/rest/json', key: 'NVD_KEY' },
  cve_list: { url: 'CVE_LIST_URL', defaultUrl: `${GITHUB_FILES}/CVEProject/cvelistV5/main/cves` },
  attack: { url: 'ATTACK_URL', defaultUrl: `${GITHUB_FILES}/mitre-attack/attack-stix-data/master` },
  misp: { url: 'MISP_GALAXY_URL', defaultUrl: `${GITHUB_FILES}/MISP/misp-galaxy/main` },
  hibp_breaches: { url: 'HIBP_BREACHES_URL', defaultUrl: 'https://haveibeenpwned.com/api/v3' },
  ransomware_live: { url: 'RANSOMWARE_LIVE_URL', defaultUrl: 'https://api.ransomware.live/v2' },
  urlhaus: { url: 'URLHAUS_URL', defaultUrl: 'https://urlhaus-api.abuse.ch', key: 'URLHAUS_KEY' },
  threatfox: {
    url: 'THREATFOX_URL',
    defaultUrl: 'https://threatfox-api.abuse.ch/api/v1',
    key: 'THREATFOX_KEY',
  },
} satisfies Record<string, SourceSetting>;

export const LEAK_SETTINGS = {
  hibp: { url: 'HIBP_URL', defaultUrl: 'https://haveibeenpwned.com/api/v3', key: 'HIBP_KEY' },
  dehashed: { url: 'DEHASHED_URL', defaultUrl: 'https://api.dehashed.com', key: 'DEHASHED_KEY' },
  intelx: { url: 'INTELX_URL', defaultUrl: 'https://2.intelx.io', key: 'INTELX_KEY' },
} satisfies Record<string, SourceSetting>;

const ALL = {
  ...DISCOVERY_SETTINGS,
  ...FEED_SETTINGS,
  ...LEAK_SETTINGS,
  language_model: { url: 'AI_URL', defaultUrl: 'https://api.openai.com/v1', key: 'AI_KEY' },
  gravatar: { url: 'GRAVATAR_URL', defaultUrl: 'https://gravatar.com' },
  exchange_rate: { url: 'EXCHANGE_RATE_URL', defaultUrl: 'https://api.frankfurter.dev/v1' },
};

export type SourceKey = keyof typeof ALL;
export const SOURCE_SETTINGS: Record<SourceKey, SourceSetting> = ALL;

export function keysOf<Key extends string>(settings: Record<Key, SourceSetting>): Key[] {
  return Object.keys(settings).filter((key): key is Key => key in settings);
}

export const SOURCE_KEYS = keysOf(SOURCE_SETTINGS);

/** One value for each source. */
export function bySource<Value>(
  valueOf: (setting: SourceSetting) => Value,
): Record<SourceKey, Value> {
  const entries = SOURCE_KEYS.map((key) => [key, valueOf(SOURCE_SETTINGS[key])]);
  // Object.fromEntries forgets which keys it was given.
  return Object.fromEntries(entries) as Record<SourceKey, Value>;
}
