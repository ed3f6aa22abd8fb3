const ORIGIN = 'https://app.invalid';

/** Where a link in a text leads. Undefined for one that must not be a link at all. */
export function destinationOf(href: string): 'screen' | 'outside' | undefined {
  if (/^(https?:\/\/|mailto:)/i.test(href)) return 'outside';
  if (!href.startsWith('/') || !URL.canParse(href, ORIGIN)) return undefined;
  const { origin, pathname } = new URL(href, ORIGIN);
  return origin === ORIGIN && !pathname.startsWith('//') ? 'screen' : undefined;
}
