import ipaddr from 'ipaddr.js';
import type { Settings } from '../settings/settings';
import { indexRanges } from './networks';

/** `user`: a target or an address that a user or a remote party chose. `operator`: a setting. */
export type ChosenBy = 'user' | 'operator';

/** Says why an address may not be contacted, or nothing when it may. */
export type DestinationPolicy = (address: string, chosenBy: ChosenBy) => string | undefined;

const KINDS: Record<string, string> = {
  loopback: 'a loopback address',
  private: 'a private address',
  uniqueLocal: 'a private address',
  carrierGradeNat: 'a private address',
  linkLocal: 'a link-local address',
};

// Azure's host agent answers on an address that is otherwise public.
const METADATA = indexRanges(['168.63.129.16/32']);
// The rest of IPv6 is unassigned, or wraps an IPv4 address that could be a private one.
const GLOBAL_IPV6 = indexRanges(['2000::/3']);

export function isLoopback(address: string): boolean {
  return ipaddr.process(address).range() === 'loopback';
}

/** What kind of address it is, unless it is an ordinary one on the internet. */
export function specialKindOf(address: string): string | undefined {
  const parsed = ipaddr.process(address);
  const range = parsed.range();
  if (METADATA.find(address)) return 'a metadata address';
  const isPublic = range === 'unicast' && (parsed.kind() === 'ipv4' || GLOBAL_IPV6.find(address));
  return isPublic ? undefined : (KINDS[range] ?? 'a reserved address');
}

export function destinationPolicy(
  settings: Pick<Settings, 'offline' | 'allowCidrs'>,
): DestinationPolicy {
  const allowed = indexRanges(settings.allowCidrs);
  return (address, chosenBy) => {
    if (settings.offline && !isLoopback(address)) {
      return `${address} was not contacted, because OFFLINE is set.`;
    }
    const kind = specialKindOf(address);
    if (!kind || chosenBy === 'operator' || allowed.find(address)) return undefined;
    return `${address} is ${kind}, which ALLOW_CIDRS does not list.`;
  };
}
