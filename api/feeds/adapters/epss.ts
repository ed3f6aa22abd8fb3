import { epss } from '../epss';
import { SENDS_NOTHING, type FeedAdapter } from './adapter';
import { wholeFile } from './whole-file';

export const epssAdapter: FeedAdapter = {
  name: 'EPSS',
  purpose: 'Gives each CVE its chance of being exploited in the next 30 days.',
  sends: SENDS_NOTHING,
  terms: 'Open to any use, with attribution. No key.',
  is_free: true,
  attribution: { text: 'EPSS scores, by FIRST.', url: 'https://www.first.org/epss' },
  everyMinutes: 6 * 60,
  pull: wholeFile('/epss_scores-current.csv.gz', epss),
};
