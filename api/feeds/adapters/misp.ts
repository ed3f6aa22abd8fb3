import { misp } from '../misp';
import { SENDS_NOTHING, type FeedAdapter } from './adapter';
import { wholeFile } from './whole-file';

export const mispAdapter: FeedAdapter = {
  name: 'MISP galaxy',
  purpose: 'Names threat groups, with their aliases, suspected countries and targets.',
  sends: SENDS_NOTHING,
  terms: 'CC0 or BSD, as you choose. No key.',
  is_free: true,
  attribution: {
    text: 'Threat actors from the MISP galaxy, by the MISP Project (CC0).',
    url: 'https://github.com/MISP/misp-galaxy',
  },
  everyMinutes: 24 * 60,
  pull: wholeFile('/clusters/threat-actor.json', misp),
};
