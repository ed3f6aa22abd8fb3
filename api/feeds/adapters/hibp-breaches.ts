import { hibp } from '../hibp';
import { SENDS_NOTHING, type FeedAdapter } from './adapter';
import { wholeFile } from './whole-file';

export const hibpBreachesAdapter: FeedAdapter = {
  name: 'Have I Been Pwned breach list',
  purpose: 'Describes public data breaches. It names no account.',
  sends: SENDS_NOTHING,
  terms: 'CC BY 4.0, with visible attribution. No key.',
  is_free: true,
  attribution: {
    text: 'Breaches from Have I Been Pwned (CC BY 4.0), shown as plain text.',
    url: 'https://haveibeenpwned.com',
  },
  everyMinutes: 6 * 60,
  pull: wholeFile('/breaches', hibp),
};
