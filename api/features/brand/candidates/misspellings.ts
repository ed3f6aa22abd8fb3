import { CYRILLIC, withOneTwin, withoutAccents } from './glyphs';
import { keysBeside } from './keyboards';

const ALPHANUMERICS = [...'abcdefghijklmnopqrstuvwxyz0123456789'];
const VOWELS = [...'aeiou'];
const BITS = [1, 2, 4, 8, 16, 32, 64];

type Misspelling = (label: string) => Iterable<string>;

/** Replaces each letter in turn with each text that `edit` gives for it. */
function eachLetter(edit: (letter: string) => string[]): Misspelling {
  return (label) => {
    const letters = [...label];
    return letters.flatMap((letter, at) =>
      edit(letter).map((text) => letters.with(at, text).join('')),
    );
  };
}

function* homoglyphs(label: string): Generator<string> {
  yield withoutAccents(label);
  yield [...label].map((letter) => CYRILLIC[letter] ?? letter).join('');
  yield* eachLetter((letter) => [CYRILLIC[letter] ?? letter])(label);
  const once = new Set(withOneTwin(label));
  yield* once;
  for (const changed of once) yield* withOneTwin(changed);
}

/** Where two of these give the same name, the earlier one explains it. */
export const MISSPELLINGS = {
  omission: eachLetter(() => ['']),
  repetition: eachLetter((letter) => [letter + letter]),
  transposition(label) {
    const letters = [...label];
    return letters
      .slice(1)
      .map((letter, at) => letters.toSpliced(at, 2, letter, letters[at] ?? '').join(''));
  },
  hyphenation: eachLetter((letter) => [`${letter}-`]),
  subdomain: eachLetter((letter) => [`${letter}.`]),
  vowel_swap: eachLetter((letter) => (VOWELS.includes(letter) ? VOWELS : [])),
  addition: (label) =>
    ALPHANUMERICS.flatMap((added) => [
      label + added,
      ...eachLetter((letter) => (letter === '-' ? [`${added}-`] : []))(label),
    ]),
  replacement: eachLetter(keysBeside),
  insertion: eachLetter((letter) =>
    keysBeside(letter).flatMap((key) => [key + letter, letter + key]),
  ),
  bitsquatting: eachLetter((letter) =>
    BITS.map((bit) => String.fromCharCode(letter.charCodeAt(0) ^ bit)).filter((flipped) =>
      /[a-z\d-]/.test(flipped),
    ),
  ),
  homoglyph: homoglyphs,
} satisfies Record<string, Misspelling>;
