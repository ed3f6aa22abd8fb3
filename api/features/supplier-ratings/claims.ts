import { ACCREDITATIONS, type Accreditation, type Claim } from './tables';

const NAMES: Record<Accreditation, RegExp> = {
  'ISO:9001': /\bISO[ :-]?9001\b/gi,
  'ISO:27001': /\bISO(?:\/IEC)?[ :-]?27001\b/gi,
  'SOC 2': /\bSOC[ -]?(?:2|II)\b/gi,
  'PCI DSS': /\bPCI[ -]?DSS\b/gi,
  GDPR: /\bGDPR\b/g,
  'CE/CE+': /\bCyber Essentials\b/gi,
};

const HOLDS =
  /\b(certified|certification|compliant|accredited|attested|audited|we (hold|comply|maintain)|type (2|II)|level 1)\b/i;
/** A plan, a denial, or a service that is sold to others. */
const DOES_NOT_HOLD =
  /\b(not|no longer|towards?|pursuing|plan(s|ning)?|in progress|preparing|help(s|ing)? (you|clients|customers)|become|get)\b/i;
/** A question, a promise, or what those whom it buys from hold. */
const IS_NO_CLAIM =
  /\?$|n['’]t\b|\b(will be|hosted (in|on|by|with)|our (\w+ )?((provider|partner|supplier|vendor)s?|data ?cent(er|re)s?))\b/i;
const TRUST_PAGE = /secur|trust|complian|certif|accredit/i;
const MAX_TRUST_PAGES = 3;
const MARGIN = 120;

function sentenceAround(text: string, index: number): string {
  const before =
    text
      .slice(Math.max(0, index - MARGIN), index)
      .split(/[.!?] /)
      .at(-1) ?? '';
  const [after = ''] = text.slice(index, index + MARGIN).split(/(?<=[.!?]) /);
  return (before + after).trim().toWellFormed();
}

/** The accreditations that a page's text says are held. Naming one is not enough. */
export function claimsIn(text: string, url: string): Claim[] {
  return ACCREDITATIONS.flatMap((accreditation) => {
    const quote = [...text.matchAll(NAMES[accreditation])]
      .map(({ index }) => sentenceAround(text, index))
      .find(
        (sentence) =>
          HOLDS.test(sentence) && !DOES_NOT_HOLD.test(sentence) && !IS_NO_CLAIM.test(sentence),
      );
    return quote ? [{ accreditation, url, quote }] : [];
  });
}

/** The first few pages about security or compliance that a page links to. */
export function trustPagesIn(html: string, base: URL, isOwn: (url: URL) => boolean): URL[] {
  const links = [...html.matchAll(/<a\s[^<>]{0,500}?href=["']([^"'#<>]{1,500})/gi)].flatMap(
    ([, href = '']) =>
      TRUST_PAGE.test(href) && URL.canParse(href, base.href) ? [new URL(href, base)] : [],
  );
  const own = links.filter(
    (url) => /^https?:$/.test(url.protocol) && url.port === base.port && isOwn(url),
  );
  return [...new Map(own.map((url) => [url.href, url])).values()].slice(0, MAX_TRUST_PAGES);
}
