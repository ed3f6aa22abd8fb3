import type { Check } from './engine/check';
import { nameFound } from './engine/discoveries';
import { tunedWords, type WordsTunable } from './engine/tunables';
import { COMMON_LABELS } from './names/labels';

const WORDS: WordsTunable = {
  key: 'words',
  type: 'words',
  label: 'Names to try',
  hint: 'Each is looked up directly under every domain in scope.',
  default: COMMON_LABELS.join(','),
  min: 1,
  max: 2000,
};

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
  tunables: [WORDS],
  run({ value: domain }, context) {
    const found = tunedWords(context, WORDS).flatMap((label) =>
      nameFound(`${label}.${domain}`, {
        relation: 'word_list',
        claim: 'theirs',
        evidence: `The common name "${label}" exists under ${domain}.`,
      }),
    );
    return Promise.resolve({ found });
  },
};
