import { crtshNames } from '../sources/crtsh';
import type { Check } from './engine/check';
import { gatherLoggedNames } from './lists/logged-names';

export const crtsh: Check = {
  key: 'crtsh',
  name: 'Certificate logs (crt.sh)',
  description: 'Asks crt.sh which names under each domain in scope have a public certificate.',
  category: 'Assets',
  mode: 'passive',
  watches: ['seed_domain'],
  produces: ['domain', 'sub_domain'],
  source: 'crtsh',
  deadlineSeconds: 300,
  concurrency: 1,
  run: ({ value: domain }, context) =>
    gatherLoggedNames(crtshNames(context, domain), domain, 'crt.sh'),
};
