import { isIP } from 'node:net';
import { domainToASCII } from 'node:url';
import ipaddr from 'ipaddr.js';
import { getDomain } from 'tldts';

export const HOST_TYPES = ['domain', 'sub_domain', 'ip_address'] as const;
export const ASSET_TYPES = [
  ...HOST_TYPES,
  'port',
  'ip_range',
  'web_application',
  'software',
  'storage_bucket',
  'git_repository',
  'social_media_account',
] as const;
export type AssetType = (typeof ASSET_TYPES)[number];

export interface Port {
  number: number;
  protocol: 'tcp' | 'udp' | 'sctp';
}

export interface SeenPort extends Port {
  /** The protocol spoken there, such as `ssh`. */
  service?: string;
  /** Product and version, such as `OpenSSH 9.6`. */
  fingerprint?: string;
  /** The CPE names of the applications there, such as `cpe:/a:openbsd:openssh:9.6`. */
  cpes?: string[];
}

export interface SeenHost {
  /** As `normaliseHost` returns it. */
  host: string;
  /** Open ports only. */
  ports: SeenPort[];
  /** Null when the source does not say. */
  seenAt: string | null;
}

const LABEL = /^[a-z0-9_]([a-z0-9_-]{0,61}[a-z0-9_])?$/;

/** The one spelling of a host name or address, or undefined when the text is neither. */
export function normaliseHost(text: string): string | undefined {
  const bare = text.trim().replace(/^\[(.*)\]$/, '$1');
  if (isIP(bare)) return ipaddr.isValid(bare) ? ipaddr.process(bare).toString() : undefined;
  // The URL parser would cut the name at these, and read "1.2.3" or "0x7f.1" as an address.
  if (/[/?#\\%\s]/.test(bare)) return undefined;
  const name = domainToASCII(bare.replace(/\.$/, ''));
  const isValid = name.length <= 253 && name.split('.').every((label) => LABEL.test(label));
  return isValid && !isIP(name) ? name : undefined;
}

export function typeOfHost(host: string): AssetType {
  if (isIP(host)) return 'ip_address';
  const registrable = getDomain(host, { allowPrivateDomains: true });
  return registrable && registrable !== host ? 'sub_domain' : 'domain';
}

export function isName(type: AssetType): boolean {
  return type === 'domain' || type === 'sub_domain';
}

/** A name and each one above it: `a.b.example`, `b.example`, `example`. */
export function lineageOf(name: string): string[] {
  const labels = name.split('.');
  return labels.map((_, index) => labels.slice(index).join('.'));
}

/** The name or address that an asset is, or is on. Empty for the kinds that have none. */
export function hostOfAsset({ type, value }: { type: AssetType; value: string }): string {
  if (isName(type) || type === 'ip_address') return value;
  if (type === 'port') return value.replace(/:\d+(\/\w+)?$/, '').replace(/^\[|\]$/g, '');
  return type === 'web_application' ? (normaliseHost(new URL(value).hostname) ?? '') : '';
}

export function hostAndPort(host: string, port: number): string {
  return host.includes(':') ? `[${host}]:${port}` : `${host}:${port}`;
}

/** An asset's value: `mail.example.com`, `mail.example.com:25`, `[2001:db8::1]:161/udp`. */
export function assetValue(host: string, port?: Port | null): string {
  if (!port) return host;
  return hostAndPort(host, port.number) + (port.protocol === 'tcp' ? '' : `/${port.protocol}`);
}
