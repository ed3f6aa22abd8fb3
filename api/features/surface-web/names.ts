import type { Concerned } from '../risks/observation';

/** Something that a company or one of its VIPs is looked for by. */
export interface Name {
  label: string;
  /** It is in the company's scope. A term that is written like a domain is not. */
  isDomain: boolean;
  person: Concerned | null;
}

const LEGAL_FORM =
  /[\s,]+(inc|llc|llp|ltd|limited|plc|corp|corporation|co|gmbh|ag|sa|s\.a|sas|bv|b\.v|nv|n\.v|ab|oy|pty|srl|spa)\.?$/i;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
const HOST = /^([a-z\d-]+\.)+[a-z][a-z\d-]+$/i;
const EXCERPT_MARGIN = 160;

function withoutAccents(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC');
}

export function folded(text: string): string {
  return withoutAccents(text).toLowerCase();
}

export function withoutLegalForm(name: string): string {
  return name.trim().replace(LEGAL_FORM, '').replace(LEGAL_FORM, '');
}

function wordsOf(text: string): string[] {
  return withoutAccents(text).match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
}

/** Any text that holds the name holds this, so the database can pass over the rest. */
export function keywordOf({ label }: Pick<Name, 'label'>): string | undefined {
  const words = wordsOf(label);
  if (words.join('').length < 3 && !UNSPACED.test(label)) return undefined;
  return folded(words.toSorted((left, right) => right.length - left.length)[0] ?? '') || undefined;
}

function patternOf({ label, isDomain }: Name): RegExp {
  // Not within a longer domain, which is someone else's: not-acme.example, acme.example.test.
  if (isDomain || HOST.test(label))
    return new RegExp(`(?<![\\w-])${label.replaceAll('.', '\\.')}(?![\\w-]|\\.\\w)`, 'gi');
  const words = wordsOf(label).join('[^\\p{L}\\p{N}]{1,3}');
  return new RegExp(
    UNSPACED.test(label) ? words : `(?<![\\p{L}\\p{N}])${words}(?![\\p{L}\\p{N}])`,
    'giu',
  );
}

/** The words around the first place where a text has the name as whole words, if it does. */
export function excerptWith(name: Name, given: string): string | undefined {
  const text = given.normalize('NFC');
  const plain = withoutAccents(text);
  // "Shell" is a company, and "shell" is only a word.
  const needsCapital = /^\p{Lu}\p{Ll}+$/u.test(name.label);
  const match = [...plain.matchAll(patternOf(name))].find(
    ([found]) => !needsCapital || found !== found.toLowerCase(),
  );
  if (!match) return undefined;
  const [start, end] = [
    match.index - EXCERPT_MARGIN,
    match.index + match[0].length + EXCERPT_MARGIN,
  ];
  const around = (plain.length === text.length ? text : plain)
    .slice(Math.max(0, start), end)
    .toWellFormed();
  const opened = start > 0 ? `…${around.replace(/^\S{0,30}\s/, '')}` : around;
  return end < plain.length ? `${opened.replace(/\s\S{0,30}$/, '')}…` : opened;
}
