import { wordsOf, type Page } from './page';

/** With fewer, two unrelated pages could share them all. */
const LEAST_PHRASES = 6;

/** Pages that thousands of unrelated sites show. */
const STOCK_TITLE =
  /^(welcome to nginx|apache2? .*(default|test) page|iis windows server|index of \/|it works|coming soon|just a moment|default web site page)/i;

function phrasesOf({ words }: Page): Set<string> {
  return new Set(words.slice(1).map((word, index) => `${words[index]} ${word}`));
}

/** Dice's coefficient. */
function overlap(left: Set<string>, right: Set<string>): number {
  const shared = [...left].filter((entry) => right.has(entry)).length;
  return shared === 0 ? 0 : (2 * shared) / (left.size + right.size);
}

/**
 * From 0 to 100. Wording counts for most, as unrelated sites share the class names of a framework:
 * the same build with other words reaches 30.
 */
export function likenessOf(page: Page, real: Page): number {
  const realPhrases = phrasesOf(real);
  if (STOCK_TITLE.test(real.title ?? '')) return 0;
  const build = overlap(page.parts, real.parts);
  // A page that its scripts fill in has little to compare but its title and its files.
  if (realPhrases.size < LEAST_PHRASES) {
    const isSameApp = real.parts.size >= 4 && real.title !== null && page.title === real.title;
    return isSameApp ? Math.round(100 * build) : 0;
  }
  const wording = overlap(phrasesOf(page), realPhrases);
  return Math.round(100 * Math.max(wording, 0.7 * wording + 0.3 * build));
}

/** The first of the names that the page has as whole words. A site's own address does not count. */
export function brandNamedOn(page: Page, names: readonly string[], domain: string): string | null {
  const spaced = (words: string[]): string => ` ${words.join(' ')} `;
  const text = spaced(page.words).replaceAll(spaced(wordsOf(domain)), ' ');
  return (
    names.find((name) => wordsOf(name).length > 0 && text.includes(spaced(wordsOf(name)))) ?? null
  );
}
