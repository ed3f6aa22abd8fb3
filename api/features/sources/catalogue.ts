import type { Db } from '../../platform/database/database';
import { SOURCE_KEYS, type SourceKey } from '../../platform/settings';

interface Entry {
  name: string;
  purpose: string;
  /** What leaves this installation when the source is on. */
  sends: string;
  terms: string;
  is_free: boolean;
  url_setting: string;
  key_setting: string | null;
}

const RANGE_LIST = {
  sends: 'Nothing about any company. The whole list is downloaded.',
  terms: 'Published for anyone to use. No key.',
  is_free: true,
  key_setting: null,
};

export const SOURCES: Record<SourceKey, Entry> = {
  crtsh: {
    name: 'crt.sh',
    purpose: 'Finds sub-domains in the public logs of TLS certificates.',
    sends: 'Each domain in scope.',
    terms: 'A public service with no key and no promise of availability. Large domains time out.',
    is_free: true,
    url_setting: 'CRTSH_URL',
    key_setting: null,
  },
  certspotter: {
    name: 'Cert Spotter',
    purpose: 'Finds sub-domains in certificates that have not expired.',
    sends: 'Each domain in scope, and your key if one is set.',
    terms: "A few queries an hour work without a key. Read SSLMate's terms before commercial use.",
    is_free: false,
    url_setting: 'CERTSPOTTER_URL',
    key_setting: 'CERTSPOTTER_KEY',
  },
  rdap: {
    name: 'RDAP',
    purpose: "Reads a domain's registrar and expiry, and an address's network and country.",
    sends: 'Each domain and IP address found, to the registry that IANA lists for it.',
    terms: 'No key. Each registry sets its own terms and rate limits.',
    is_free: true,
    url_setting: 'RDAP_BOOTSTRAP_URL',
    key_setting: null,
  },
  aws_ranges: {
    ...RANGE_LIST,
    name: 'AWS IP ranges',
    purpose: "Tells a company's own cloud servers from addresses that AWS customers share.",
    url_setting: 'AWS_RANGES_URL',
  },
  cloudflare_ranges: {
    ...RANGE_LIST,
    name: 'Cloudflare IP ranges',
    purpose: "Recognises Cloudflare's addresses, so that they are never port-scanned or scored.",
    url_setting: 'CLOUDFLARE_RANGES_URL',
  },
  github: {
    name: 'GitHub',
    purpose: "Lists the public repositories of the accounts that a company's pages link to.",
    sends: 'The names of those accounts, and your token if one is set.',
    terms: "GitHub's API terms apply. It works without a token, at a low rate limit.",
    is_free: true,
    url_setting: 'GITHUB_API_URL',
    key_setting: 'GITHUB_API_KEY',
  },
};

export const FREE_SOURCES = SOURCE_KEYS.filter((key) => SOURCES[key].is_free);

/** Gives each source its row. It starts turned off. */
export async function seedSources(owner: Db): Promise<void> {
  await owner
    .insertInto('sources')
    .values(SOURCE_KEYS.map((key) => ({ key })))
    .onConflict((conflict) => conflict.column('key').doNothing())
    .execute();
}
