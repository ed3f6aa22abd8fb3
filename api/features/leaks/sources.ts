import type { LEAK_SETTINGS } from '../../platform/settings/sources';
import type { SourceDescription } from '../sources/description';

export const LEAK_SOURCES: Record<keyof typeof LEAK_SETTINGS, SourceDescription> = {
  hibp: {
    name: 'Have I Been Pwned search',
    purpose: "Lists the breaches that a company's addresses are in. It gives no passwords.",
    sends:
      "Each verified domain, people's addresses at other domains and subdomains, and your key.",
    terms:
      'Needs a subscription, and each domain verified in its dashboard too. CC BY 4.0: it is named wherever its data is shown.',
    is_free: false,
  },
  dehashed: {
    name: 'DeHashed',
    purpose: "Finds the records that breaches hold of a company's addresses, with their passwords.",
    sends:
      "Each verified domain, people's addresses at other domains and subdomains, and your key.",
    terms:
      "Needs a subscription, and each request spends its credits. Read DeHashed's terms before you serve other companies.",
    is_free: false,
  },
  intelx: {
    name: 'Intelligence X',
    purpose: 'Searches pastes, leaked files, hidden sites and stealer logs.',
    sends:
      "Each verified domain, people's addresses at other domains and subdomains, dark-web terms (VIPs' too), and your key.",
    terms:
      'Needs a licence that allows API use. Each search and each file that is read spends its credits.',
    is_free: false,
  },
};
