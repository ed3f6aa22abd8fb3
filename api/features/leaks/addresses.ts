import { lineageOf } from '../assets/hosts';

/**
 * Bounded, so that a long run of letters costs no more than its length. It takes accented, Greek and
 * Cyrillic letters, or "müller@" would be read as "ller@".
 */
export const ADDRESS =
  /[\w.%+'\u00c0-\u024f\u0370-\u0481-]{1,64}@(?:[a-z\d-]{1,63}\.){1,8}[a-z][a-z\d-]{1,62}/i;

/** In lower case, each once. */
export function addressesIn(text: string): string[] {
  const found = text.toLowerCase().match(new RegExp(ADDRESS, 'g')) ?? [];
  return [...new Set(found.map((address) => address.replace(/^'+/, '')))];
}

/** The text as one address in lower case, or null when it is something else. */
export function asAddress(text: string): string | null {
  const trimmed = text.trim().toLowerCase();
  return ADDRESS.exec(trimmed)?.[0] === trimmed ? trimmed : null;
}

export function domainOfAddress(address: string): string {
  return address.slice(address.lastIndexOf('@') + 1);
}

/** The nearest of the domains that the host is, or is under. */
export function domainAbove(host: string, domains: readonly string[]): string | undefined {
  return lineageOf(host).find((name) => domains.includes(name));
}

function parsedSite(url: string): URL | null {
  const whole = url.includes('://') ? url : `https://${url}`;
  return URL.canParse(whole) ? new URL(whole) : null;
}

/** The host that a login is for, or nothing. Logs often leave the scheme out. */
export function hostOfSite(url: string): string {
  return parsedSite(url.trim())?.hostname ?? '';
}

/** A login's site, without the parts that may carry a secret: credentials, query and fragment. */
export function bareSite(url: string): string {
  const site = parsedSite(url.trim());
  if (!site?.host) return '';
  return `${site.protocol}//${site.host}${site.pathname.replace(/[:;|].*/, '')}`;
}
