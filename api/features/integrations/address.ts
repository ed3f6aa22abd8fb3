import { isIP } from 'node:net';
import { invalid } from '../../platform/errors';
import { hostnameOf } from '../../platform/outbound/hostname';
import { destinationPolicy, specialKindOf } from '../../platform/outbound/policy';
import type { Settings } from '../../platform/settings/settings';

/** Refuses what can be told without a lookup. A name's addresses are checked at each attempt. */
export function requireUsableAddress(settings: Settings, address: string | undefined): void {
  if (address === undefined) return;
  const url = new URL(address);
  if (url.username || url.password)
    throw invalid('url', 'The address cannot hold a user name or a password.');
  const host = url.hostname === 'localhost' ? '127.0.0.1' : hostnameOf(url);
  const refusal = isIP(host) ? destinationPolicy(settings)(host, 'user') : undefined;
  if (refusal) throw invalid('url', refusal);
  const isInternal = isIP(host) !== 0 && specialKindOf(host) !== undefined;
  if (url.protocol !== 'https:' && !isInternal)
    throw invalid('url', 'The address must start with https://, so that alerts travel encrypted.');
}
