import { isIP } from 'node:net';
import { domainToUnicode } from 'node:url';
import { getDomain } from 'tldts';
import { normaliseHost } from '../assets/hosts';

/** What a person typed, in its stored form, or why it cannot be used. */
export type Reading<Value = string> = { value: Value } | { refusal: string };

/** The name that its owner registered, in punycode. Private suffixes count, such as github.io. */
export function registrableDomainOf(name: string): string | null {
  const host = normaliseHost(name);
  return host ? getDomain(host, { allowPrivateDomains: true }) : null;
}

/** The name or address within a URL, an email address or a bare host. */
export function hostIn(text: string): string | undefined {
  const bare = (/<([^<>]+)>\s*$/.exec(text)?.[1] ?? text).trim();
  if (/[\s\p{Cc}]/u.test(bare)) return undefined;
  const url = `http://${bare.replace(/^([a-z][a-z\d+.-]*:)?\/\//i, '')}`;
  return (
    normaliseHost(bare) ?? (URL.canParse(url) ? normaliseHost(new URL(url).hostname) : undefined)
  );
}

/** A supplier is the whole of the domain that it registered, whichever of its names was typed. */
export function readSupplierDomain(text: string): Reading {
  if (isIP(hostIn(text) ?? ''))
    return { refusal: "This is an IP address. Enter the supplier's domain, such as example.com." };
  const reading = readDomain(text);
  return 'value' in reading
    ? { value: registrableDomainOf(reading.value) ?? reading.value }
    : reading;
}

export function readDomain(text: string): Reading {
  const host = hostIn(text.trim().replace(/^\*\./, ''));
  if (!host) {
    const isSeveral = text.split(/[ ,;]+/).filter((word) => word.includes('.')).length > 1;
    return {
      refusal: isSeveral
        ? 'Enter one domain at a time.'
        : 'This is not a domain name. Enter one such as example.com.',
    };
  }
  if (isIP(host)) {
    return { refusal: `${host} is an IP address, not a domain. Add it under IP Address Ranges.` };
  }
  const shown = domainToUnicode(host);
  if (!host.includes('.')) {
    return { refusal: `"${shown}" is a single label. Enter a whole domain, such as example.com.` };
  }
  if (!registrableDomainOf(host)) {
    return {
      refusal: `${shown} is a public suffix, which many unrelated owners share. Enter your own name under it, such as yourcompany.${shown}.`,
    };
  }
  return { value: host };
}
