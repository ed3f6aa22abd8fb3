import { isIP } from 'node:net';
import { hostIn, type Reading } from './domain-input';
import { addressCountOf, normaliseCidr } from './range-input';
import type { FILTER_KINDS } from './tables';

interface Filter {
  kind: (typeof FILTER_KINDS)[number];
  value: string;
}

const UNREADABLE = {
  refusal:
    'Enter a host (dev.example.com), a wildcard (*.dev.example.com) or a range (203.0.113.0/24).',
};

export function readFilter(text: string): Reading<Filter> {
  const bare = text.trim();
  const cidr = normaliseCidr(bare);
  if (cidr) {
    const [address = ''] = cidr.split('/');
    const isOne = addressCountOf(cidr) === 1;
    return { value: isOne ? { kind: 'host', value: address } : { kind: 'cidr', value: cidr } };
  }
  // A mistyped range must not pass for a URL, and so exclude one address or the wrong one.
  if (/^[\d.:]+\s*(\/|$)/.test(bare)) return UNREADABLE;

  const isWildcard = bare.startsWith('*.');
  const rest = isWildcard ? bare.slice(2) : bare;
  if (rest.includes('*')) {
    return { refusal: 'A wildcard stands only for the start of a name, as in *.dev.example.com.' };
  }
  const host = hostIn(rest);
  if (!host || (isIP(host) ? isWildcard : !host.includes('.'))) return UNREADABLE;
  return {
    value: isWildcard ? { kind: 'wildcard', value: `*.${host}` } : { kind: 'host', value: host },
  };
}
