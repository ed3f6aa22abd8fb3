import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { nameFound } from '../../api/checks/engine/discoveries';
import { openOutbound } from '../../api/platform/outbound/outbound';
import { readSettings } from '../../api/platform/settings/settings';
import { SOURCE_KEYS } from '../../api/platform/settings/sources';
import { fetchAwsRanges } from '../../api/sources/aws-ranges';
import { certSpotterNames } from '../../api/sources/certspotter';
import { fetchCloudflareRanges } from '../../api/sources/cloudflare-ranges';
import { crtshNames } from '../../api/sources/crtsh';
import { fetchDomainRecord } from '../../api/sources/rdap';
import { domainRecord, networkRecord } from '../../api/sources/rdap-records';
import { serveForTest } from '../lab/web-server';
import { documentedFacts, SAMPLES } from './samples';

const read = (file: string) => readFileSync(join(SAMPLES, file), 'utf8');
const count = (file: string, label: string) =>
  Number(new RegExp(`${label} (\\d+)`).exec(documentedFacts(file))?.[1]);

/** Every source, played by a server on loopback. OFFLINE keeps the hosts in a sample out of reach. */
async function serving(replyTo: (path: string) => string) {
  const url = await serveForTest((request, response) => response.end(replyTo(request.url)));
  const sources = Object.fromEntries(SOURCE_KEYS.map((key) => [key, { url }]));
  return { outbound: openOutbound(readSettings({ OFFLINE: '1' })), settings: { sources } };
}

async function distinct(names: AsyncIterable<string>) {
  const seen = new Set<string>();
  for await (const name of names) seen.add(name.toLowerCase());
  return [...seen];
}

describe.skipIf(!existsSync(SAMPLES))('real replies of discovery sources', () => {
  it.each(['crtsh/2020-domain.json', 'crtsh/organisation-search.json'])(
    '%s has the documented names',
    async (file) => {
      const lines = await distinct(crtshNames(await serving(() => read(file)), 'any.example'));
      expect(lines).toHaveLength(count(file, 'lines'));
      expect(lines.flatMap((line) => nameFound(line, {}))).toHaveLength(count(file, 'host-shaped'));
    },
  );

  it('Cert Spotter has the documented names, and is asked on from the last id', async () => {
    const file = 'certspotter/issuances.json';
    const isNextPage = (path: string) => path.endsWith(`after=${count(file, 'last id')}`);
    const paths = [];
    const access = await serving((path) =>
      paths.push(path) && isNextPage(path) ? '[]' : read(file),
    );
    expect(await distinct(certSpotterNames(access, 'any.example'))).toHaveLength(
      count(file, 'DNS names'),
    );
    expect(paths.map(isNextPage)).toEqual([false, true]);
  });

  it.each(['com', 'no', 'cz'])(
    'the RDAP record of a .%s domain has the documented facts',
    (tld) => {
      const file = `rdap/domain-${tld}.json`;
      const record = domainRecord.parse(JSON.parse(read(file)));
      const facts = [
        record.name,
        `registrar ${record.registrar}`,
        `registered ${record.registeredAt.slice(0, 10)}`,
        `expires ${record.expiresAt?.slice(0, 10) ?? 'absent'}`,
        `nameservers ${record.nameServers.length}`,
        `abuse ${record.abuseEmails.join(', ') || 'absent'}`,
      ];
      expect(facts.join('; ').toLowerCase()).toBe(documentedFacts(file).toLowerCase());
    },
  );

  it.each(['rdap/ip-v4.json', 'rdap/ip-v6.json'])(
    '%s has the documented facts, and a country',
    (file) => {
      const { firstAddress, lastAddress, name, abuseEmails, country } = networkRecord.parse(
        JSON.parse(read(file)),
      );
      expect(
        `${firstAddress} to ${lastAddress}; name ${name}; abuse ${abuseEmails.join(', ')}`,
      ).toBe(documentedFacts(file));
      expect(country).toMatch(/^[A-Z]{2}$/);
    },
  );

  it("IANA's bootstrap leads to the documented server, or to none", async () => {
    const file = 'rdap/iana-dns.json';
    const [, listed, server, unlisted] = /(\w+) → (\S+); (\w+) absent/.exec(documentedFacts(file));
    const { outbound, settings } = await serving(() => read(file));
    // This refuses the registry by name, before any lookup.
    const forbids = (host: string) => (host === '127.0.0.1' ? undefined : `Not ${host}.`);
    const access = { outbound: outbound.within({ forbids }), settings };
    expect(await fetchDomainRecord(access, `any.${unlisted}`)).toBe('no_registry');
    await expect(fetchDomainRecord(access, `any.${listed}`)).rejects.toThrow(
      `Not ${new URL(server).host}.`,
    );
  });

  it('AWS has each prefix once, and all of CloudFront is shared', async () => {
    const file = 'ip-ranges/aws.json';
    const ranges = await fetchAwsRanges(await serving(() => read(file)));
    const shared = new Set(ranges.filter(({ isShared }) => isShared).map(({ cidr }) => cidr));
    const cloudFront = JSON.parse(read(file)).prefixes.filter(
      ({ service }) => service === 'CLOUDFRONT',
    );
    expect(ranges.filter(({ cidr }) => !cidr.includes(':'))).toHaveLength(count(file, 'distinct'));
    expect(cloudFront.filter(({ ip_prefix }) => shared.has(ip_prefix))).toHaveLength(
      count(file, 'CLOUDFRONT'),
    );
    expect(ranges).toContainEqual(
      expect.objectContaining({ provider: 'AWS EC2', isShared: false }),
    );
  });

  it('Cloudflare has the documented networks', async () => {
    const fileOf = (path: string) => `ip-ranges/cloudflare-${path.slice(-2)}.txt`;
    const ranges = await fetchCloudflareRanges(await serving((path) => read(fileOf(path))));
    expect(ranges).toHaveLength(count(fileOf('v4'), 'networks') + count(fileOf('v6'), 'networks'));
  });
});
