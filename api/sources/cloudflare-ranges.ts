import ipaddr from 'ipaddr.js';
import type { ProviderRange } from '../features/sources/tables';
import { askSource, textOf, unreadable, type SourceAccess } from './asking';

export async function fetchCloudflareRanges(access: SourceAccess): Promise<ProviderRange[]> {
  const cidrs = new Set<string>();
  for (const path of ['/ips-v4', '/ips-v6']) {
    const reply = await askSource(access, 'cloudflare_ranges', path);
    for (const line of textOf(reply).trim().split(/\s+/)) {
      if (!ipaddr.isValidCIDR(line)) throw unreadable(reply);
      cidrs.add(line);
    }
  }
  return [...cidrs].map((cidr) => ({ cidr, provider: 'Cloudflare', isShared: true }));
}
