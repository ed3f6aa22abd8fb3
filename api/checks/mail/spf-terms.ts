import { isIPv4, isIPv6 } from 'node:net';

/** `qualifier` is empty for a modifier, and `value` is all that follows the `:` or `=`. */
export interface Term {
  text: string;
  qualifier: string;
  name: string;
  value: string;
  /** Such as `/24` or `/24//64`. */
  prefix: string;
}

const MACRO = /%\{[slodiphv]\d*r?[-.+,/_=]*\}|%[%_-]/gi;
const TOP_LABEL = /\.(?!\d+\.?$)[a-z\d]([a-z\d-]*[a-z\d])?\.?$/i;
const MODIFIER = /^([a-z][\w.-]*)=(.*)$/i;
const MECHANISM = /^([-+~?]?)([a-z][a-z\d]*)(?::(.+?))?((?:\/\d+)?(?:\/\/\d+)?)$/i;
const IPV4_PREFIX = /^(\/([12]?\d|3[0-2]))?$/;
const IPV6_PREFIX = /^(\/([1-9]?\d|1[01]\d|12[0-8]))?$/;

export function isSpfRecord(text: string): boolean {
  return /^v=spf1( |$)/i.test(text);
}

function isDomainSpec(text: string): boolean {
  const marked = text.replace(MACRO, ' ');
  return !marked.includes('%') && (marked.endsWith(' ') || TOP_LABEL.test(marked));
}

function isSound({ qualifier, name, value, prefix }: Term): boolean {
  if (!qualifier) {
    if (name === 'redirect' || name === 'exp') return isDomainSpec(value);
    return !value.replace(/%\{[^{}]{1,64}\}|%[%_-]/g, '').includes('%');
  }
  const [ipv4 = '', ipv6] = prefix.split('//');
  switch (name) {
    case 'all':
      return !value && !prefix;
    case 'include':
    case 'exists':
      return isDomainSpec(value) && !prefix;
    case 'ptr':
      return (!value || isDomainSpec(value)) && !prefix;
    case 'a':
    case 'mx':
      return (
        (!value || isDomainSpec(value)) &&
        IPV4_PREFIX.test(ipv4) &&
        IPV6_PREFIX.test(ipv6 ? `/${ipv6}` : '')
      );
    case 'ip4':
      return isIPv4(value) && IPV4_PREFIX.test(prefix);
    case 'ip6':
      return isIPv6(value) && !value.includes('%') && IPV6_PREFIX.test(prefix);
    default:
      return false;
  }
}

function termOf(text: string): Term {
  const [, modifier, setting = ''] = MODIFIER.exec(text) ?? [];
  if (modifier)
    return { text, qualifier: '', name: modifier.toLowerCase(), value: setting, prefix: '' };
  const [, qualifier = '', name = '', value = '', prefix = ''] = MECHANISM.exec(text) ?? [];
  return { text, qualifier: qualifier || '+', name: name.toLowerCase(), value, prefix };
}

/** A record's terms by the grammar of RFC 7208, or else what is wrong with it. */
export function termsOf(record: string): Term[] | string {
  if (/[^ -~]/.test(record)) return 'has a character that is not printable ASCII';
  const terms = record.split(' ').slice(1).filter(Boolean).map(termOf);
  const unsound = terms.find((term) => !isSound(term));
  if (unsound) return `has the term "${unsound.text}", which is not valid SPF`;
  const repeated = ['redirect', 'exp'].find(
    (modifier) => terms.filter(({ name }) => name === modifier).length > 1,
  );
  return repeated ? `has more than one "${repeated}"` : terms;
}
