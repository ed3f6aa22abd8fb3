import { registrableDomainOf } from './domain-input';

/** The mailboxes that only whoever runs a domain should have. */
const MAILBOXES = ['admin', 'administrator', 'hostmaster', 'postmaster', 'webmaster'];

export const RECORD_PREFIX = 'parapet-verification=';

/** It has a name of its own, because a name that is a CNAME can have no TXT record. */
export function dnsRecordOf(domain: string, token: string): { name: string; value: string } {
  return { name: `_parapet.${domain}`, value: RECORD_PREFIX + token };
}

export function verificationEmailsOf(domain: string): string[] {
  const domains = new Set([domain, registrableDomainOf(domain) ?? domain]);
  return [...domains].flatMap((host) => MAILBOXES.map((mailbox) => `${mailbox}@${host}`));
}
