import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import { indexRanges } from '../../platform/outbound/networks';
import { specialKindOf } from '../../platform/outbound/policy';
import type { Reading } from './domain-input';

/** A /20 of IPv4, or a /116 of IPv6. */
const MAX_HOST_BITS = 12;

function hostBitsOf(cidr: string): number {
  const [address, length] = ipaddr.parseCIDR(cidr);
  return address.toByteArray().length * 8 - length;
}

export function addressCountOf(cidr: string): number {
  return 2 ** hostBitsOf(cidr);
}

/** An address or a range of any size, as its network address and prefix length. */
export function normaliseCidr(text: string): string | undefined {
  const [, given = '', prefix] = /^([\da-f.:]+)(?:\s*\/\s*(\d{1,3}))?$/i.exec(text.trim()) ?? [];
  if (!isIP(given)) return undefined;
  const address = ipaddr.process(given);
  const bits = address.toByteArray().length * 8;
  // An IPv4 range written as IPv6 counts its prefix from the start of the longer form.
  const wrapping = isIP(given) === 6 && bits === 32 ? 96 : 0;
  const length = prefix === undefined ? bits : Number(prefix) - wrapping;
  if (length < 0 || length > bits) return undefined;
  const family = bits === 32 ? ipaddr.IPv4 : ipaddr.IPv6;
  return `${family.networkAddressFromCIDR(`${address.toString()}/${length}`).toString()}/${length}`;
}

function* addressesOf(cidr: string): Generator<string> {
  const bytes = Buffer.from(ipaddr.parseCIDR(cidr)[0].toByteArray());
  const first = bytes.readUInt16BE(bytes.length - 2);
  const count = addressCountOf(cidr);
  for (let offset = 0; offset < count; offset += 1) {
    bytes.writeUInt16BE(first + offset, bytes.length - 2);
    yield ipaddr.fromByteArray([...bytes]).toString();
  }
}

/** A range that is small enough for scope, whoever may scan it. */
export function readCidr(text: string): Reading {
  const cidr = normaliseCidr(text);
  if (!cidr) {
    return {
      refusal: 'This is not an IP address or a range in CIDR form, such as 203.0.113.0/24.',
    };
  }
  if (hostBitsOf(cidr) > MAX_HOST_BITS) {
    const widest = (cidr.includes(':') ? 128 : 32) - MAX_HOST_BITS;
    return {
      refusal: `${cidr} is too large. A range may be at most a /${widest} (4,096 addresses), so add it in parts.`,
    };
  }
  return { value: cidr };
}

export function readRange(text: string, allowCidrs: readonly string[]): Reading {
  const reading = readCidr(text);
  if ('refusal' in reading) return reading;
  const allowed = indexRanges(allowCidrs);
  for (const address of addressesOf(reading.value)) {
    const kind = specialKindOf(address);
    if (kind && !allowed.find(address)) {
      return {
        refusal: `${address} is ${kind}, so it is not scanned. Whoever runs Parapet can allow it with ALLOW_CIDRS.`,
      };
    }
  }
  return reading;
}
