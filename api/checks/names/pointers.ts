import ipaddr from 'ipaddr.js';
import type { Outbound } from '../../platform/outbound/outbound';

function reverseNameOf(address: string): string {
  const bytes = ipaddr.parse(address).toByteArray();
  if (bytes.length === 4) return `${bytes.reverse().join('.')}.in-addr.arpa`;
  return `${[...Buffer.from(bytes).toString('hex')].reverse().join('.')}.ip6.arpa`;
}

/** The PTR records of an address. */
export async function pointersOf(outbound: Outbound, address: string): Promise<string[]> {
  return (await outbound.lookup(reverseNameOf(address), 'PTR')) ?? [];
}
