import type { SPFResult } from 'mailauth';
import type { Lookup } from '../../platform/outbound/dns';
import { OutboundFailure } from '../../platform/outbound/failure';
import { quoted } from './mail-name';
import { SpfResolver, type SpfAnswer } from './spf-resolver';
import type { Term } from './spf-terms';

declare module 'mailauth/lib/spf/index.js' {
  // The library's own types leave out the MX answers that it needs.
  export function spf(options: {
    sender: string;
    ip: string;
    mta: string;
    resolver(name: string, type: string): Promise<SpfAnswer>;
  }): Promise<SPFResult>;
}

export interface SpfAudit {
  /** `undecided`: valid, but what happens to a stranger depends on the message. */
  state: 'invalid' | 'permissive' | 'strict' | 'undecided';
  evidence: string;
}

/** Reserved, so that no record has a reason to list it. Nothing is sent to it. */
const STRANGER = '247.113.59.201';
/** A few companies do hold a whole IPv4 /8. Nobody holds more. */
const WIDEST_PREFIX: Partial<Record<string, number>> = { ip4: 8, ip6: 16 };
const RANGES_TRIED = 10;

function isTooWide({ qualifier, name, prefix }: Term): boolean {
  return qualifier === '+' && prefix !== '' && Number(prefix.slice(1)) < (WIDEST_PREFIX[name] ?? 0);
}

function causeOf({ status, lookups }: SPFResult): string {
  if (lookups && lookups.count > lookups.limit)
    return 'It takes more than the 10 DNS lookups that are allowed.';
  const cause = status.comment?.split(': ').slice(2).join(': ') ?? '';
  if (cause.includes('void')) return 'More than two of its lookups find nothing.';
  if (cause.includes('Too many')) return 'An "mx" term leads to more than 10 mail servers.';
  return `It cannot be followed: ${cause}.`;
}

/** Judges a domain's SPF record by what a receiver does with mail from a server that it omits. */
export async function auditSpf(domain: string, lookup: Lookup): Promise<SpfAudit> {
  // It takes a while to load, and most commands never need it.
  const { spf } = await import('./spf-library');
  const dns = new SpfResolver(domain, lookup);
  const evaluate = async (ip: string): Promise<SPFResult> => {
    const resolver = (name: string, type: string): Promise<SpfAnswer> => dns.resolve(name, type);
    const result = await spf({ sender: `postmaster@${domain}`, ip, mta: 'parapet', resolver });
    if (dns.failures.length > 0) throw dns.failures[0];
    return result;
  };
  const audit = (state: SpfAudit['state'], finding: string): SpfAudit => {
    const read = [...dns.records].map(([name, records]) => quoted(name, records));
    const skipped = dns.skipped.map(({ text }) => `"${text}" was not followed.`);
    return { state, evidence: [finding, ...read, ...skipped].filter(Boolean).join('\n') };
  };

  const stranger = await evaluate(STRANGER);
  const { result } = stranger.status;
  if (dns.fault || result === 'permerror')
    return audit('invalid', `Receivers get a permanent error. ${dns.fault ?? causeOf(stranger)}`);
  if (result === 'none' || result === 'temperror')
    throw new OutboundFailure('malformed', `The SPF record of ${domain} could not be evaluated.`);
  if (dns.skipped.some(({ qualifier }) => qualifier !== '+'))
    return audit('undecided', 'The record is valid. Whom it refuses depends on the message.');
  if (result === 'pass') return audit('permissive', 'Any server on the internet passes.');
  if (result === 'neutral') {
    const why = 'the policy ends in "?all", or has no "all"';
    return audit('permissive', `A server that is not listed gets "neutral": ${why}.`);
  }
  for (const { text, value } of dns.terms.filter(isTooWide).slice(0, RANGES_TRIED)) {
    if ((await evaluate(value)).status.result === 'pass')
      return audit('permissive', `"${text}" approves more addresses than any one party holds.`);
  }
  return audit('strict', `The record is valid, and a server that is not listed gets "${result}".`);
}
