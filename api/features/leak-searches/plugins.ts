import type { NumberTunable } from '../../checks/engine/tunables';
import type { Settings } from '../../platform/settings/settings';
import { LEAK_SETTINGS } from '../../platform/settings/sources';
import { dehashed } from '../../sources/leaks/dehashed';
import { hibp } from '../../sources/leaks/hibp';
import { intelx } from '../../sources/leaks/intelx';
import type { Provider, ProviderKey } from '../../sources/leaks/provider';

export const LEAK_CHECKS = ['leaked_credentials', 'dark_web_search'] as const;
export type LeakCheck = (typeof LEAK_CHECKS)[number];

/** A provider's key is also its plugin's and its source's. */
export const PROVIDERS_OF: Record<LeakCheck, Provider[]> = {
  leaked_credentials: [hibp, dehashed],
  dark_web_search: [intelx],
};

export function missingKey(
  { key, name }: Provider,
  settings: Pick<Settings, 'sources'>,
): string | undefined {
  return settings.sources[key].key
    ? undefined
    : `${name} needs a key in ${LEAK_SETTINGS[key].key}.`;
}

function pace(usual: number): NumberTunable {
  return {
    key: 'requests_a_minute',
    type: 'number',
    label: 'Requests a minute',
    hint: 'No more than your subscription allows.',
    default: usual,
    min: 1,
    max: 6000,
  };
}

const ITEMS: NumberTunable = {
  key: 'max_items',
  type: 'number',
  label: 'Results a search',
  hint: 'How many of the newest to read for each target. Each is read once.',
  default: 100,
  min: 1,
  max: 1000,
};

const PARTICULARS: Record<ProviderKey, { description: string; tunables: NumberTunable[] }> = {
  hibp: {
    description:
      "Asks which breaches hold addresses of each verified domain, and people's other addresses.",
    tunables: [pace(10)],
  },
  dehashed: {
    description:
      "Fetches breached records, with their passwords, for each verified domain and people's other addresses.",
    tunables: [pace(300)],
  },
  intelx: {
    description:
      "Searches pastes, leaks, hidden sites and stealer logs for verified domains, people's other addresses and terms.",
    tunables: [pace(60), ITEMS],
  },
};

/** These are run by the leak search job, outside the engine. */
export const LEAK_PLUGINS = Object.values(PROVIDERS_OF)
  .flat()
  .map((provider) => ({
    ...PARTICULARS[provider.key],
    key: provider.key,
    name: provider.name,
    source: provider.key,
    category: 'Dark Web' as const,
    mode: 'passive' as const,
    watches: provider.searches.map(
      (type) =>
        ({ domain: 'verified_domain', address: 'email_address', term: 'search_term' })[type],
    ),
    produces: ['risk'],
    deadlineSeconds: 300,
    concurrency: 1,
    lacks: (settings: Pick<Settings, 'sources'>) => missingKey(provider, settings),
  }));
