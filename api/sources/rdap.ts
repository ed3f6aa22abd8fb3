import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import { z } from 'zod';
import { lineageOf } from '../features/assets/hosts';
import { NetworkIndex } from '../platform/outbound/networks';
import { DAY_MS } from '../platform/time';
import { askSource, jsonOf, type SourceAccess } from './asking';
import { domainRecord, networkRecord, type DomainRecord, type NetworkRecord } from './rdap-records';
import { noted } from './request-notes';

/** `no_registry`: IANA lists no RDAP server for it. `not_found`: the server has no such record. */
export type RdapMiss = 'no_registry' | 'not_found';

const BOOTSTRAP_KEPT_MS = DAY_MS;

const bootstrap = z.object({
  services: z.array(z.tuple([z.array(z.string()), z.array(z.url())])).min(1),
});

const bootstraps = new Map<string, { until: number; servers: Map<string, string> }>();

/** The server for each top-level domain, or for each block of addresses. */
async function serversIn(
  access: SourceAccess,
  file: 'dns' | 'ipv4' | 'ipv6',
): Promise<Map<string, string>> {
  const key = `${access.settings.sources.rdap.url} ${file}`;
  const kept = bootstraps.get(key);
  if (kept && kept.until > Date.now()) return kept.servers;
  const { services } = jsonOf(await askSource(access, 'rdap', `/${file}.json`), bootstrap);
  const servers = new Map<string, string>();
  for (const [entries, urls] of services) {
    const url = urls.find((one) => one.startsWith('https:')) ?? urls[0];
    if (url)
      for (const entry of entries) servers.set(entry.toLowerCase(), url.replace(/\/?$/, '/'));
  }
  bootstraps.set(key, { until: Date.now() + BOOTSTRAP_KEPT_MS, servers });
  return servers;
}

async function fetchRecord<Data>(
  { outbound, onRequest }: SourceAccess,
  server: string | undefined,
  path: string,
  schema: z.ZodType<Data>,
): Promise<Data | RdapMiss> {
  if (!server) return 'no_registry';
  // The bootstrap chose this address, and so the destination policy holds in full.
  const request = outbound.request(server + path, {
    headers: { accept: 'application/rdap+json, application/json' },
    follows: () => true,
    perSecond: 5,
  });
  const target = `${new URL(server).host}/${path}`;
  const reply = await noted(request, { source: 'rdap', target, key: undefined }, onRequest);
  return reply.status === 404 ? 'not_found' : jsonOf(reply, schema);
}

/** For a registrable domain, in punycode. */
export async function fetchDomainRecord(
  access: SourceAccess,
  domain: string,
): Promise<DomainRecord | RdapMiss> {
  const servers = await serversIn(access, 'dns');
  const server = lineageOf(domain)
    .map((suffix) => servers.get(suffix))
    .find(Boolean);
  return fetchRecord(access, server, `domain/${domain}`, domainRecord);
}

/** For the narrowest registered network that holds an address. */
export async function fetchNetworkRecord(
  access: SourceAccess,
  address: string,
): Promise<NetworkRecord | RdapMiss> {
  const servers = await serversIn(access, isIP(address) === 4 ? 'ipv4' : 'ipv6');
  const blocks = new NetworkIndex([...servers].filter(([cidr]) => ipaddr.isValidCIDR(cidr)));
  return fetchRecord(access, blocks.find(address), `ip/${address}`, networkRecord);
}
