import ipaddr from 'ipaddr.js';

function bitsOf(address: ipaddr.IPv4 | ipaddr.IPv6): string {
  const bits = address.toByteArray().map((byte) => byte.toString(2).padStart(8, '0'));
  return (address.kind() === 'ipv4' ? '4' : '6') + bits.join('');
}

/** Finds the narrowest of many ranges that holds an address, in a few map lookups. */
export class NetworkIndex<Value> {
  private readonly byPrefix = new Map<string, Value>();
  private readonly lengths: number[];

  /** Of two entries for the same range, the later one counts. */
  constructor(ranges: Iterable<readonly [cidr: string, value: Value]>) {
    const lengths = new Set<number>();
    for (const [cidr, value] of ranges) {
      const [address, length] = ipaddr.parseCIDR(cidr);
      this.byPrefix.set(bitsOf(address).slice(0, length + 1), value);
      lengths.add(length + 1);
    }
    this.lengths = [...lengths].sort((left, right) => right - left);
  }

  find(address: string): Value | undefined {
    if (this.lengths.length === 0) return undefined;
    const bits = bitsOf(ipaddr.process(address));
    for (const length of this.lengths) {
      const value = this.byPrefix.get(bits.slice(0, length));
      if (value !== undefined) return value;
    }
    return undefined;
  }
}

/** An index whose answer is the range itself. */
export function indexRanges(cidrs: readonly string[]): NetworkIndex<string> {
  return new NetworkIndex(cidrs.map((cidr) => [cidr, cidr] as const));
}
