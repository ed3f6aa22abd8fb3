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

export const FEED_SETTINGS = {} satisfies Record<string, SourceSetting>;

export const LEAK_SETTINGS = {} satisfies Record<string, SourceSetting>;

const ALL = {
  ...DISCOVERY_SETTINGS,
  ...FEED_SETTINGS,
  ...LEAK_SETTINGS,
  language_model: { url: 'AI_URL', defaultUrl: 'https://api.openai.com/v1', key: 'AI_KEY' },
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
