import { certSpotterNames } from '../sources/certspotter';
import type { Check } from './engine/check';
import { gatherLoggedNames } from './lists/logged-names';

export const certSpotter: Check = {
  key: 'certspotter',
  name: 'Certificate logs (Cert Spotter)',
  description:
    'Asks Cert Spotter which names under each domain in scope have a public certificate.',
  category: 'Assets',
  mode: 'passive',
  watches: ['seed_domain'],
  produces: ['domain', 'sub_domain'],
  source: 'certspotter',
  deadlineSeconds: 300,
  concurrency: 1,
  run: ({ value: domain }, context) =>
    gatherLoggedNames(certSpotterNames(context, domain), domain, 'Cert Spotter'),
};
