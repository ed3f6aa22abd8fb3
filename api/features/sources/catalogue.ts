import { FEEDS } from '../../feeds/adapters/adapters';
import type { Db } from '../../platform/database/database';
import { SOURCE_KEYS, type SourceKey } from '../../platform/settings/sources';
import { LEAK_SOURCES } from '../leaks/sources';
import type { SourceDescription } from './description';

const RANGE_LIST = {
  sends: 'Nothing about any company. The whole list is downloaded.',
  terms: 'Published for anyone to use. No key.',
  is_free: true,
};

export const SOURCES: Record<SourceKey, SourceDescription> = {
  crtsh: {
    name: 'crt.sh',
    purpose: 'Finds sub-domains in the public logs of TLS certificates.',
    sends: 'Each domain in scope.',
    terms: 'A public service with no key and no promise of availability. Large domains time out.',
    is_free: true,
  },
  certspotter: {
    name: 'Cert Spotter',
    purpose: 'Finds sub-domains in certificates that have not expired.',
    sends: 'Each domain in scope, and your key if one is set.',
    terms: "A few queries an hour work without a key. Read SSLMate's terms before commercial use.",
    is_free: false,
  },
  rdap: {
    name: 'RDAP',
    purpose: "Reads a domain's registrar and expiry, and an address's network and country.",
    sends: 'Each domain and IP address found, to the registry that IANA lists for it.',
    terms: 'No key. Each registry sets its own terms and rate limits.',
    is_free: true,
  },
  aws_ranges: {
    ...RANGE_LIST,
    name: 'AWS IP ranges',
    purpose: "Tells a company's own cloud servers from addresses that AWS customers share.",
  },
  cloudflare_ranges: {
    ...RANGE_LIST,
    name: 'Cloudflare IP ranges',
    purpose: "Recognises Cloudflare's addresses, so that they are never port-scanned or scored.",
  },
  github: {
    name: 'GitHub',
    purpose: "Lists the public repositories of the accounts that a company's pages link to.",
    sends: 'The names of those accounts, and your token if one is set.',
    terms: "GitHub's API terms apply. It works without a token, at a low rate limit.",
    is_free: true,
  },
  ...FEEDS,
  ...LEAK_SOURCES,
  language_model: {
    name: 'Language model',
    purpose:
      "Sorts dark-web results into safe and unsafe, and writes people's summaries. It needs AI_MODEL too.",
    sends:
      "Samples of dark-web results with their secrets removed, and counts of a person's risks.",
    terms:
      "Any endpoint that speaks OpenAI's chat completions, under its own terms. It may be your own.",
    is_free: false,
  },
  gravatar: {
    name: 'Gravatar',
    purpose: 'Gives a user who asks for it the picture that they have there.',
    sends: "A hash of that user's email address. Browsers never contact it.",
    terms: "No key. Gravatar's terms apply.",
    is_free: false,
  },
  exchange_rate: {
    name: 'Frankfurter',
    purpose: "Gives the European Central Bank's rate from dollars to pounds, for quotes.",
    sends: 'Nothing about any company. It is asked at most once an hour, when a quote needs it.',
    terms:
      'A public service with no key. The rates are for reference, and change each working day.',
    is_free: true,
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
