import { kev } from '../kev';
import { SENDS_NOTHING, type FeedAdapter } from './adapter';
import { wholeFile } from './whole-file';

export const kevAdapter: FeedAdapter = {
  name: 'CISA KEV',
  purpose: 'Lists the vulnerabilities that attackers are known to exploit.',
  sends: SENDS_NOTHING,
  terms: 'In the public domain (CC0). No key.',
  is_free: true,
  attribution: {
    text: 'Known Exploited Vulnerabilities catalogue, by CISA (CC0).',
    url: 'https://www.cisa.gov/known-exploited-vulnerabilities-catalog',
  },
  everyMinutes: 15,
  pull: wholeFile('/known_exploited_vulnerabilities.json', kev),
};
