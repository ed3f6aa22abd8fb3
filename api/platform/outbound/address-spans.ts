import ipaddr from 'ipaddr.js';

/** Addresses as numbers. IPv4 sits where IPv6 maps it, so the two kinds never overlap by chance. */
export interface Span {
  first: bigint;
  last: bigint;
}

export function numberOf(address: string): bigint {
  const parsed = ipaddr.parse(address);
  const wide = parsed instanceof ipaddr.IPv4 ? parsed.toIPv4MappedAddress() : parsed;
  return wide.parts.reduce((number, part) => (number << 16n) | BigInt(part), 0n);
}

export function addressAt(number: bigint): string {
  const digits = number.toString(16).padStart(32, '0');
  return ipaddr.process(digits.replace(/.{4}(?!$)/g, '$&:')).toString();
}

export function spanOf(cidr: string): Span {
  const [address, length] = ipaddr.parseCIDR(cidr);
  const hostBits = (1n << BigInt((address.kind() === 'ipv4' ? 32 : 128) - length)) - 1n;
  const number = numberOf(address.toString());
  return { first: number & ~hostBits, last: number | hostBits };
}
