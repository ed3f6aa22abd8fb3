import { domainToASCII, domainToUnicode } from 'node:url';
import { getDomain } from 'tldts';
import { MISSPELLINGS } from './misspellings';

export const LOOK_ALIKE_KINDS = [
  'tld',
  'word',
  'omission',
  'repetition',
  'transposition',
  'hyphenation',
  'subdomain',
  'vowel_swap',
  'addition',
  'replacement',
  'insertion',
  'bitsquatting',
  'homoglyph',
  'idn',
] as const;
export type LookAlikeKind = (typeof LOOK_ALIKE_KINDS)[number];

export interface Candidate {
  /** In punycode. */
  domain: string;
  kind: LookAlikeKind;
}

export const USUAL_WORDS = 'login secure support account verify mail portal pay help online'.split(
  ' ',
);

const SUFFIXES =
  `com net org info biz co io app dev ai me us uk eu de fr nl es it ch be pl ca in cn ru
  co.uk org.uk com.au com.br co.za cm om cc tv xyz top site online shop store live club vip icu cloud
  tech support link click`.split(/\s+/);

/** Only names with two changed letters come near either, and they are made last. */
const MAX_CANDIDATES = 60_000;
const MAX_TRIED = 150_000;

const LABEL = /^(?!-)[a-z\d-]{1,63}(?<!-)$/;

function* spellings(
  label: string,
  suffix: string,
  words: readonly string[],
): Generator<[LookAlikeKind, string]> {
  const parts = suffix.split('.');
  for (const other of [...SUFFIXES, ...parts]) yield ['tld', `${label}.${other}`];
  for (const joint of ['', '-']) {
    for (const word of [...words, 'www']) {
      yield ['word', `${label}${joint}${word}.${suffix}`];
      yield ['word', `${word}${joint}${label}.${suffix}`];
    }
    // The dot that was left out.
    const runTogether = [label, ...parts].join(joint);
    for (const ending of [suffix, 'com']) yield ['word', `${runTogether}.${ending}`];
    if (parts.length > 1) yield ['word', `${label}${joint}${suffix}`];
  }
  for (const kind of LOOK_ALIKE_KINDS) {
    if (kind === 'tld' || kind === 'word' || kind === 'idn') continue;
    for (const misspelt of MISSPELLINGS[kind](label)) yield [kind, `${misspelt}.${suffix}`];
  }
}

function isRegistrable(name: string): boolean {
  const isWellFormed = name.length <= 253 && name.split('.').every((label) => LABEL.test(label));
  return (
    isWellFormed && getDomain(name, { allowPrivateDomains: true, extractHostname: false }) !== null
  );
}

/** The names that could be mistaken for a registrable domain, which is in punycode. It uses no network. */
export function candidatesOf(domain: string, words: readonly string[] = USUAL_WORDS): Candidate[] {
  const [label = '', ...suffix] = domain.split('.');
  const kinds = new Map<string, LookAlikeKind>();
  let tried = 0;
  for (const [kind, spelling] of spellings(domainToUnicode(label), suffix.join('.'), words)) {
    tried += 1;
    if (tried > MAX_TRIED || kinds.size === MAX_CANDIDATES) break;
    const name = domainToASCII(spelling);
    if (name === domain || kinds.has(name) || !isRegistrable(name)) continue;
    kinds.set(name, kind === 'homoglyph' && name.startsWith('xn--') ? 'idn' : kind);
  }
  return [...kinds].map(([name, kind]) => ({ domain: name, kind }));
}
