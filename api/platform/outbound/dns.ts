import { getServers, Resolver } from 'node:dns/promises';
import { isIP } from 'node:net';
import pLimit from 'p-limit';
import { codeOf } from '../error-codes';
import type { Settings } from '../settings/settings';
import type { DnsServer } from './dns-exchange';
import { OutboundFailure } from './failure';
import { isLoopback } from './policy';

export const RECORD_TYPES = ['A', 'AAAA', 'CNAME', 'MX', 'NS', 'TXT', 'CAA', 'PTR'] as const;
export type RecordType = (typeof RECORD_TYPES)[number];

/**
 * Sorted records as a zone file spells them (`10 mail.example.com`), names without their last dot.
 * Empty when the name has none of that type, and null when the name does not exist.
 */
export type Lookup = (name: string, type: RecordType) => Promise<string[] | null>;

// Many more in flight overflow UDP buffers, which shows as time-outs.
const QUERIES_IN_FLIGHT = 100;

async function query(resolver: Resolver, name: string, type: RecordType): Promise<string[]> {
  switch (type) {
    case 'MX':
      return (await resolver.resolveMx(name)).map(
        ({ priority, exchange }) => `${priority} ${exchange.toLowerCase() || '.'}`,
      );
    case 'TXT':
      return (await resolver.resolveTxt(name)).map((strings) => strings.join(''));
    case 'CAA':
      return (await resolver.resolveCaa(name)).flatMap(({ critical, ...tags }) =>
        Object.entries(tags)
          .filter(([tag]) => tag !== 'type')
          .map(([tag, value]) => `${critical} ${tag} "${value}"`),
      );
    default:
      return (await resolver.resolve(name, type)).map((record) => record.toLowerCase());
  }
}

function addressOf(server: string): string {
  return isIP(server) ? server : server.replace(/:\d+$/, '').replace(/^\[|\]$/g, '');
}

/** The servers that lookups go to. */
export function resolversOf({
  offline,
  dnsServers,
}: Pick<Settings, 'offline' | 'dnsServers'>): DnsServer[] {
  return (dnsServers.length > 0 || offline ? dnsServers : getServers())
    .map((server) => ({
      address: addressOf(server),
      port: isIP(server) ? 53 : Number(/:(\d+)$/.exec(server)?.[1] ?? 53),
    }))
    .filter(({ address }) => !offline || isLoopback(address));
}

export function dnsLookup({
  offline,
  dnsServers,
}: Pick<Settings, 'offline' | 'dnsServers'>): Lookup {
  const servers = dnsServers.filter((server) => !offline || isLoopback(addressOf(server)));
  const resolver = new Resolver({ timeout: 1500, tries: 2 });
  if (servers.length > 0) resolver.setServers(servers);
  const inTurn = pLimit(QUERIES_IN_FLIGHT);

  return async (name, type) => {
    if (offline && servers.length === 0) {
      throw new OutboundFailure(
        'forbidden',
        `${name} was not looked up, because OFFLINE is set and DNS_SERVERS names no loopback server.`,
      );
    }
    try {
      return [...new Set(await inTurn(query, resolver, name, type))].sort();
    } catch (error) {
      const code = codeOf(error);
      if (code === 'ENODATA') return [];
      if (code === 'ENOTFOUND') return null;
      const asked = `the ${type} lookup of ${name}`;
      if (code === 'ETIMEOUT')
        throw new OutboundFailure('timeout', `DNS did not answer ${asked} in time.`);
      if (code === 'ECONNREFUSED')
        throw new OutboundFailure('unavailable', `No DNS server took ${asked}.`);
      throw new OutboundFailure(
        'unavailable',
        `DNS answered ${asked} with ${code.slice(1) || 'an error'}.`,
      );
    }
  };
}
