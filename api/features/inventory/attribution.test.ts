import { describe, expect, it } from 'vitest';
import { typeOfHost } from '../assets/hosts';
import { newAsset } from '../assets/service';
import { indexProviders } from '../sources/providers';
import { attribute } from './attribution';
import { ScopeRules } from './rules';

const CDN = [{ cidr: '203.0.113.0/24', provider: 'Edge', isShared: true }];
const CLAIMS = { alias: 'used', mail_server: 'used', certificate_name: 'uncertain' };

/** Links are `from relation to`, with an optional claim. An asset's uuid is its value. */
function attributed(lines: string[], { assets = {}, monitoredLimit = null, ...scope } = {}) {
  const links = lines.map((line) => {
    const [from_uuid, relation, to_uuid, claim = CLAIMS[relation] ?? 'theirs'] = line.split(' ');
    return { uuid: line, from_uuid, relation, to_uuid, claim };
  });
  const values = new Set([
    'a.example',
    ...links.flatMap((link) => [link.from_uuid, link.to_uuid]),
    ...Object.keys(assets),
  ]);
  const stored = [...values].map((value) => {
    const [host, port] = value.split(':');
    const place = port
      ? { type: 'port', parent_uuid: host }
      : { type: typeOfHost(value), facts: { network: { owner: 'A host' } } };
    return newAsset({ uuid: value, value, ...place, ...assets[value] });
  });
  const rules = new ScopeRules({
    domains: [{ value: 'a.example', isVerified: true }],
    ranges: [],
    filters: [],
    providers: indexProviders([CDN, []]),
    ...scope,
  });
  const result = attribute({ assets: stored, links, rules, monitoredLimit });
  const where = (test) =>
    result
      .filter(test)
      .map(({ value }) => value)
      .sort();
  return {
    ...Object.fromEntries(result.map((asset) => [asset.value, asset])),
    with: (standing) => where((asset) => asset.standing === standing),
    probed: where((asset) => asset.is_authorised && asset.type === 'ip_address'),
    monitored: where((asset) => asset.is_monitored),
  };
}

const ESTATE = [
  'a.example word_list www.a.example',
  'a.example word_list dev.a.example',
  'www.a.example address 192.0.2.1',
  'dev.a.example address 192.0.2.1',
  'dev.a.example address 192.0.2.2',
  '192.0.2.2 open_port 192.0.2.2:22',
];

describe('standing', () => {
  it('gives each asset its chain back to the seed', () => {
    const port = attributed(ESTATE)['192.0.2.2:22'];
    expect(port).toMatchObject({
      standing: 'in_scope',
      via_link_uuid: ESTATE[5],
      seed_uuid: 'a.example',
    });
  });

  it.each([
    [{ filters: ['dev.a.example'] }],
    [{ assets: { 'dev.a.example': { review: 'rejected' } } }],
  ])('takes out with an asset only what hung from it alone: %j', (change) => {
    const result = attributed(ESTATE, change);
    expect(result.with('out_of_scope')).toEqual(['192.0.2.2', '192.0.2.2:22', 'dev.a.example']);
    expect(result['192.0.2.2'].standing_reason).toContain('only through dev.a.example');
    expect(result.probed).toEqual(['192.0.2.1']);
  });

  it('lets a rule override scope, approval and an import', () => {
    const assets = { '192.0.2.2': { review: 'approved', is_imported: true } };
    const result = attributed(ESTATE, { assets, filters: ['192.0.2.2/31', '*.www.a.example'] });
    expect(result.with('out_of_scope')).toEqual(['192.0.2.2', '192.0.2.2:22']);
  });

  it('is not kept alive by a cycle once its domain has left scope', () => {
    const result = attributed([...ESTATE, '192.0.2.2 reverse_dns dev.a.example'], { domains: [] });
    expect(result.with('in_scope')).toEqual([]);
  });

  it('keeps one of their names that still resolves when what led to it has gone', () => {
    const lines = [...ESTATE, '192.0.2.2:22 certificate_name hidden.a.example'];
    const result = attributed(lines, { assets: { 'dev.a.example': { is_absent: true } } });
    expect(result.with('gone')).toEqual(['192.0.2.2', '192.0.2.2:22', 'dev.a.example']);
    expect(result['hidden.a.example'].standing).toBe('in_scope');
  });

  it('holds uncertain assets, unchecked, until they are approved, and even then does not probe them', () => {
    const lines = [
      'a.example certificate_name b.example',
      'a.example certificate_log old.a.example unproven',
    ];
    expect(attributed(lines).with('pending')).toEqual(['b.example', 'old.a.example']);
    expect(attributed(lines).monitored).toEqual(['a.example']);
    const approved = attributed([...lines, 'b.example address 192.0.2.9'], {
      assets: { 'b.example': { review: 'approved' } },
    });
    expect(approved.with('in_scope')).toEqual(['192.0.2.9', 'a.example', 'b.example']);
    expect(approved.probed).toEqual([]);
  });

  it('lists an imported host, and never monitors it on that alone', () => {
    const result = attributed([], {
      assets: { 'x.a.example': { is_imported: true }, 'x.a.example:80': { is_imported: true } },
    });
    expect(result.with('in_scope')).toEqual(['a.example', 'x.a.example', 'x.a.example:80']);
    expect(result.monitored).toEqual(['a.example']);
  });
});

describe('what may be probed', () => {
  const authorised = (value) => ({ ranges: [{ value, isAuthorised: true }] });

  it('needs a verified domain and the CDN ranges, or else an authorised range', () => {
    const unloaded = { providers: indexProviders([CDN]) };
    expect(attributed(ESTATE).probed).toEqual(['192.0.2.1', '192.0.2.2']);
    expect(
      attributed(ESTATE, { domains: [{ value: 'a.example', isVerified: false }] }).probed,
    ).toEqual([]);
    expect(attributed(ESTATE, unloaded).probed).toEqual([]);
    expect(attributed(ESTATE, { ...unloaded, ...authorised('192.0.2.2/32') }).probed).toEqual([
      '192.0.2.2',
    ]);
    expect(
      attributed(ESTATE, { ...unloaded, ranges: [{ value: '192.0.2.0/24', isAuthorised: false }] })
        .probed,
    ).toEqual([]);
  });

  it('leaves out an address while nothing says whose network it is in', () => {
    expect(attributed(ESTATE, { assets: { '192.0.2.1': { facts: {} } } }).probed).toEqual([
      '192.0.2.2',
    ]);
  });

  it("forgets another party's name once nothing leads to it", () => {
    const stale = ['a.agency.example alias b.agency.example', 'b.agency.example address 192.0.2.1'];
    expect(attributed([...ESTATE, ...stale]).probed).toContain('192.0.2.1');
    expect(
      attributed([...ESTATE, ...stale, 'www.a.example alias a.agency.example']).probed,
    ).not.toContain('192.0.2.1');
  });

  it("never includes a CDN's address, whoever approves or authorises it", () => {
    const assets = { '203.0.113.5': { review: 'approved', is_imported: true } };
    const result = attributed(['a.example address 203.0.113.5'], {
      assets,
      ...authorised('203.0.113.0/24'),
    });
    expect(result['203.0.113.5']).toMatchObject({
      standing: 'dependency',
      provider: 'Edge',
      is_authorised: false,
    });
  });

  it("leaves out an address that another party's name or network shows to be shared", () => {
    const lines = [
      'a.example address 192.0.2.1',
      'a.example mail_server mx.host.example',
      'mx.host.example address 192.0.2.1',
      'a.example address 192.0.2.7',
    ];
    const assets = { '192.0.2.7': { facts: { network: { owner: 'Fastly, Inc.' } } } };
    expect(attributed(lines, { assets }).with('dependency')).toEqual([
      '192.0.2.1',
      '192.0.2.7',
      'mx.host.example',
    ]);
    const approved = attributed(lines, {
      assets: { ...assets, '192.0.2.1': { review: 'approved' } },
    });
    expect([approved['192.0.2.1'].standing, approved.probed]).toEqual(['in_scope', []]);
    expect(attributed(lines, { assets, ...authorised('192.0.2.1/32') }).probed).toEqual([
      '192.0.2.1',
    ]);
  });
});

it('lists hosts past the licence limit without monitoring them, and lets a host keep its place', () => {
  const placed = { 'dev.a.example': { standing: 'in_scope', is_monitored: true } };
  const result = attributed(ESTATE, { monitoredLimit: 2, assets: placed });
  expect(result.with('in_scope')).toHaveLength(6);
  expect(result.monitored).toEqual(['a.example', 'dev.a.example']);
  expect(result.probed).toEqual([]);
});
