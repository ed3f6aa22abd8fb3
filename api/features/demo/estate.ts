import type { AssetFacts } from '../assets/facts';
import { assetValue, typeOfHost } from '../assets/hosts';
import type { Claim, Relation } from '../assets/tables';
import type { Sighted } from '../inventory/finds';
import type { Planted } from './inventory';

/** An invented company's internet presence, in brief. */
export interface Estate {
  domain: string;
  /** By label, empty for the domain itself: an address, or the name that it is an alias of. */
  names: Record<string, string>;
  /** Other parties' names, and their addresses. */
  outside?: Record<string, string>;
  /** By address: `port service product version`. */
  ports?: Record<string, string[]>;
  /** By label: the page's title, and then its software as `category/name/version`. */
  sites?: Record<string, string[]>;
  /** What the first site links to. */
  mentions?: Sighted[];
  others?: Planted[];
}

const PLACES: [prefix: string, owner: string, location: NonNullable<AssetFacts['location']>][] = [
  [
    '192.0.2.',
    'Example Hosting',
    { country: 'GB', city: 'London', latitude: 51.5, longitude: -0.1, source: 'mmdb' },
  ],
  [
    '198.51.100.',
    'Example Cloud',
    { country: 'DE', city: 'Frankfurt', latitude: 50.1, longitude: 8.7, source: 'mmdb' },
  ],
  [
    '203.0.113.',
    'Example Edge',
    { country: 'US', city: 'Ashburn', latitude: 39, longitude: -77.5, source: 'mmdb' },
  ],
  [
    '2001:db8:',
    'Example Transit',
    { country: 'SG', city: null, latitude: null, longitude: null, source: 'rdap' },
  ],
];

const COMMON_LABELS = ['www', 'mail', 'vpn', 'api', 'blog', 'staging', 'docs', 'intranet', 'files'];

export function hostSeen(
  value: string,
  relation: Relation,
  claim: Claim,
  evidence: string,
): Sighted {
  return { type: typeOfHost(value), value, relation, claim, evidence };
}

function lookupOf(name: string, target: string): Planted {
  const type = typeOfHost(target) !== 'ip_address' ? 'CNAME' : target.includes(':') ? 'AAAA' : 'A';
  const evidence = `The ${type} record of ${name} points to it.`;
  const found =
    type === 'CNAME'
      ? hostSeen(target, 'alias', 'used', evidence)
      : hostSeen(target, 'address', 'theirs', evidence);
  return { from: name, check: 'dns', records: { [type]: [target] }, found: [found] };
}

function networkOf(address: string): Planted[] {
  return PLACES.filter(([prefix]) => address.startsWith(prefix)).map(([, owner, location]) => ({
    from: address,
    check: 'rdap-network',
    facts: {
      location,
      network: {
        name: 'DEMO-NET',
        owner,
        first_address: null,
        last_address: null,
        country: location.country,
        abuse_emails: ['abuse@hosting.example'],
      },
    },
  }));
}

function portsOf(address: string, ports: string[]): Planted {
  const found = ports.map((line): Sighted => {
    const [number, service, ...product] = line.split(' ');
    const port = {
      number: Number(number),
      protocol: 'tcp',
      service,
      fingerprint: product.join(' ') || undefined,
    } as const;
    return {
      type: 'port',
      value: assetValue(address, port),
      relation: 'open_port',
      claim: 'theirs',
      evidence: `Port ${number} accepted a connection.`,
      port,
    };
  });
  return { from: address, check: 'tcp-ports', found };
}

function siteOf(
  name: string,
  [title = null, ...products]: (string | null)[],
  mentions: Sighted[],
): Planted[] {
  const origin = `https://${name}`;
  const software = products.map((product): Sighted => {
    const [category = '', productName = '', version = null] = product?.split('/') ?? [];
    return {
      type: 'software',
      value: `${productName} on ${origin}`,
      relation: 'runs',
      claim: 'theirs',
      evidence: 'Its home page names it.',
      facts: { software: { name: productName, version, category } },
    };
  });
  const application: Sighted = {
    type: 'web_application',
    value: origin,
    relation: 'serves',
    claim: 'theirs',
    evidence: `${origin} answered with status 200.`,
  };
  return [
    { from: name, check: 'web-applications', found: [application] },
    {
      from: origin,
      check: 'web-page',
      facts: { page: { status: 200, title, redirects_to: null } },
      found: [...software, ...mentions],
    },
  ];
}

/** What a scan of the estate would have found. */
export function scanOf({
  domain,
  names,
  outside = {},
  ports = {},
  sites = {},
  mentions = [],
  others = [],
}: Estate): Planted[] {
  const nameOf = (label: string): string => (label ? `${label}.${domain}` : domain);
  const labels = Object.keys(names).filter(Boolean);
  const guessed = labels.filter((label) => COMMON_LABELS.includes(label));
  const logged = labels.filter((label) => !guessed.includes(label));
  const targets = new Set([...Object.values(names), ...Object.values(outside)]);
  return [
    {
      from: domain,
      check: 'word-list',
      found: guessed.map((label) =>
        hostSeen(nameOf(label), 'word_list', 'theirs', 'It is a common name, and it resolves.'),
      ),
    },
    {
      from: domain,
      check: 'crtsh',
      found: logged.map((label) =>
        hostSeen(nameOf(label), 'certificate_log', 'theirs', 'A logged certificate names it.'),
      ),
    },
    ...Object.entries(names).map(([label, target]) => lookupOf(nameOf(label), target)),
    ...Object.entries(outside).map(([name, address]) => lookupOf(name, address)),
    ...[...targets].flatMap(networkOf),
    ...Object.entries(ports).map(([address, open]) => portsOf(address, open)),
    ...Object.entries(sites).flatMap(([label, site], index) =>
      siteOf(nameOf(label), site, index === 0 ? mentions : []),
    ),
    ...others,
  ];
}
