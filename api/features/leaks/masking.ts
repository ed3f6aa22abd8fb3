import { ADDRESS, hostOfSite } from './addresses';

/** The same for every secret, so it tells neither a length nor a letter. */
export const MASK = '••••••••';

/** What may be shown in a sample, though it is no ordinary word. */
export interface Showable {
  address(address: string): boolean;
  /** The terms and domains that were looked for, in lower case. */
  terms: readonly string[];
}

const SECRET_NAMES =
  'pass(?:word|wd|wort|phrase|code)?|pwd|pw|pin|secret|token|key|hash|salt|cookie|session|creds?|credentials?|contraseña|senha|passe|пароль';
/** Such as `password:`, `DB_PASS =` and `"passwords": `, up to where the value starts. */
const LABELLED = new RegExp(
  `(?:${SECRET_NAMES})s?["']?\\s{0,8}(?:[:=>]|-\\s|\\s(?:is|was|are)\\b:?)[\\s=>]{0,8}`,
  'iu',
);
const SECRET_NAME = /^(?:pass(?:word|wd|phrase|code)?|pwd|pw|pin)$/i;
const HARMLESS_LABEL =
  /^(?:url|host|site|user(?:name)?|login|e-?mail|application|browser|soft|price|date|country|subject|from|to|contact|seller|size|target)\s*:\s/i;
/** Cells with no sentence among them: `name: value`, `a | b`, or anything with tabs. */
const CELLS = /^[^\s:;|,=]+\s*[:;|,=]\s*\S+(?:\s*[:;|,]\s*\S+){0,30}$|\t|\s\|\s/;
const ORDINARY_WORD =
  /^(?:\p{Lu}?\p{Ll}{1,19}(?:['’-]\p{Ll}{1,12}){0,2}|\p{Lu}{1,5}|[$€£]?\d{1,3}(?:[,.]\d{3}){0,2}[k%]?|(?:19|20)\d\d(?:-\d\d-\d\d)?|[-–—&/•]+)$/u;
const LINKING_WORD = /^(?:and|or|for|is|was|has|at|in|on|to|from|with|reset)$/;
const PUNCTUATED = /^(["'“([]{0,3})(.*?)([.,:;?!"'”)\]]{0,3})$/su;
const WITH_SCHEME = /^[a-z]{3,8}:\/\//i;

/** Only scheme and host, as lists put `:login:password` straight after a path. */
function maskLink(word: string): string {
  const [, start = '', rest = ''] = /^([a-z]+:\/\/[\w.-]+)(.*)$/is.exec(word) ?? [];
  // Before an @, what looks like a host is a login.
  if (!start || /^[^/]*@/.test(rest)) return MASK;
  return /^\/?$/.test(rest) ? word : `${start}/${MASK}`;
}

function isShowable(word: string, { terms }: Showable): boolean {
  const lower = word.toLowerCase();
  const isOwnHost = (term: string): boolean =>
    term.includes('.') && lower.endsWith(`.${term}`) && hostOfSite(lower) === lower;
  return (
    ORDINARY_WORD.test(word) ||
    terms.some((term) => term.split(' ').includes(lower) || isOwnHost(term))
  );
}

/** `endsLine` says that whatever follows may be a password, spaces and all. */
function maskWord(word: string, showable: Showable): { shown: string; endsLine: boolean } {
  const [, opening = '', core = '', closing = ''] = PUNCTUATED.exec(word) ?? [];
  const address = ADDRESS.exec(core);
  if (address) {
    const before = core.slice(0, address.index);
    const endsLine = /[:;,]/.test(closing) || before.length + address[0].length < core.length;
    const lead = before && `${WITH_SCHEME.test(before) ? maskLink(before) : MASK}:`;
    const shown = showable.address(address[0].toLowerCase()) ? address[0] : MASK;
    return { shown: opening + lead + shown + (endsLine ? `:${MASK}` : closing), endsLine };
  }
  if (core === '' || isShowable(core, showable)) return { shown: word, endsLine: false };
  if (WITH_SCHEME.test(core)) return { shown: maskLink(core), endsLine: /\/\/.*:/.test(core) };
  return { shown: MASK, endsLine: /[:;|=]/.test(core) };
}

function maskWords(text: string, showable: Showable): string {
  const shown: string[] = [];
  let isSuspect = false;
  for (const word of text.split(/\s+/)) {
    if (isSuspect && !LINKING_WORD.test(word)) {
      shown.push(MASK);
      if (/^[:;|,=/>-]+$/.test(word)) break;
    } else {
      const masked = maskWord(word, showable);
      shown.push(masked.shown);
      if (masked.endsLine) break;
    }
    isSuspect = SECRET_NAME.test(word) || (ADDRESS.test(word) && !word.endsWith('.'));
  }
  return shown.filter((word, index) => word !== MASK || shown[index - 1] !== MASK).join(' ');
}

function maskLine(line: string, showable: Showable): string {
  const label = LABELLED.exec(line);
  if (label) {
    const lead = maskWords(line.slice(0, label.index), showable);
    // A label can be part of a password too, as in `name:mypass=1`.
    const isWithinSecret = lead.endsWith(MASK);
    return isWithinSecret ? lead : `${lead}${label[0]}${MASK}`;
  }
  const [harmless] = HARMLESS_LABEL.exec(line) ?? [];
  if (harmless) return harmless + maskWords(line.slice(harmless.length).trim(), showable);
  if (CELLS.test(line) && !WITH_SCHEME.test(line)) {
    // The order of the cells is not known, so only an address among them is shown.
    const address = ADDRESS.exec(line)?.[0];
    return address && showable.address(address.toLowerCase()) ? `${address}:${MASK}` : MASK;
  }
  // A site, a login and a password, with only spaces between them.
  const [, site] = /^(\S+:\/\/\S+)(?:\s+\S+){1,2}$/.exec(line) ?? [];
  if (site && !ADDRESS.test(line)) return `${maskLink(site)} ${MASK}`;
  const isLoneWord = /^\S+$/.test(line) && !ADDRESS.test(line) && !WITH_SCHEME.test(line);
  if (isLoneWord && !showable.terms.includes(line.toLowerCase())) return MASK;
  return maskWords(line, showable);
}

/**
 * No rule can recognise every password, so this works the other way round: it shows ordinary
 * words in sentences, the hosts of links and what `showable` allows, and masks all the rest.
 */
export function maskSample(text: string, showable: Showable): string {
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  return lines
    .map((line, index) => {
      const above = lines[index - 1] ?? '';
      const label = LABELLED.exec(above);
      const isValue = label !== null && label.index + label[0].length === above.length;
      return line && (isValue ? MASK : maskLine(line, showable));
    })
    .join('\n');
}

/** For titles, paths and links, which are no sentences: masks only what is plainly a secret. */
export function maskEvident(text: string): string {
  const label = LABELLED.exec(text);
  return (label ? text.slice(0, label.index + label[0].length) + MASK : text)
    .replace(/(:\/\/)[^/\s]{1,256}@/g, '$1')
    .replace(new RegExp(`(${ADDRESS.source})[:;|]\\S.*`, 'is'), `$1:${MASK}`);
}
