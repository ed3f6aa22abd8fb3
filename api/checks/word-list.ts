import type { Check } from './engine/check';
import { nameFound } from './engine/discoveries';
import { COMMON_LABELS } from './names/labels';

export const wordList: Check = {
  key: 'word-list',
  name: 'Common host names',
  description:
    'Looks up a few hundred common names, such as www and vpn, under each domain in scope.',
  category: 'Assets',
  mode: 'passive',
  watches: ['seed_domain'],
  produces: ['domain', 'sub_domain'],
  concurrency: 2,
  run({ value: domain }) {
    const found = COMMON_LABELS.flatMap((label) =>
      nameFound(`${label}.${domain}`, {
        relation: 'word_list',
        claim: 'theirs',
        evidence: `The common name "${label}" exists under ${domain}.`,
      }),
    );
    return Promise.resolve({ found });
  },
};
