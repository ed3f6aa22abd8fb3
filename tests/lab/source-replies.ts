import ipaddr from 'ipaddr.js';
import type { SourceKey } from '../../api/platform/settings/sources';
import { isUnder } from './nsd';

export interface Published {
  /** The names on each logged certificate. */
  crtsh: string[][];
  certspotter: string[][];
  registeredDomains: string[];
  /** By domain, where it differs from a registration in good standing with years to run. */
  registrations?: Record<string, { expiresAt?: string; status?: string }>;
  networks: { cidr: string; name: string; owner: string; country: string }[];
  aws: [cidr: string, service: string][];
  cloudflare: string[];
  /** By account. */
  repositories: Record<
    string,
    { name: string; language?: string; fork?: boolean; archived?: boolean }[]
  >;
}

export interface Reply {
  status?: number;
  headers?: Record<string, string>;
  body?: unknown;
}

/** Small, so that the lab's few entries take several pages. */
const PAGE_SIZE = 2;
const FLOOD_NAMES = 1_000_000;

const LOGS = {
  crtsh: {
    domainOf: (url: URL) => url.searchParams.get('q')?.replace(/^%\./, '') ?? '',
    rowOf: (names: string[], id: number) => ({
      id,
      common_name: names[0],
      name_value: names.join('\n'),
    }),
  },
  certspotter: {
    domainOf: (url: URL) => url.searchParams.get('domain') ?? '',
    rowOf: (names: string[], id: number) => ({ id: String(id), dns_names: names }),
  },
};

function loggedRows(log: keyof typeof LOGS, url: URL, published: Published) {
  const { domainOf, rowOf } = LOGS[log];
  return published[log]
    .filter((names) => names.some((name) => isUnder(name, domainOf(url))))
    .map((names, index) => rowOf(names, index + 1));
}

/** The real entries come first, and then names that do not exist. */
export function* floodOf(source: SourceKey, url: URL, published: Published) {
  const log = source === 'certspotter' ? source : 'crtsh';
  const { domainOf, rowOf } = LOGS[log];
  const domain = domainOf(url);
  yield `[${loggedRows(log, url, published)
    .map((row) => `${JSON.stringify(row)},`)
    .join('')}`;
  for (let first = 0; first < FLOOD_NAMES; first += 1000) {
    const ids = Array.from({ length: 1000 }, (_, index) => first + index + 1000);
    const rows = ids.map((id) => JSON.stringify(rowOf([`flood-${id}.${domain}`], id)));
    yield (first === 0 ? '' : ',') + rows.join(',');
  }
  yield ']';
}

function entity(role: string, name: string, email?: string, entities = []) {
  const card = [['fn', {}, 'text', name], ...(email ? [['email', {}, 'text', email]] : [])];
  return { objectClassName: 'entity', roles: [role], vcardArray: ['vcard', card], entities };
}

function rdapDomain(name: string, { registrations }: Published) {
  const { expiresAt = '2034-03-09T11:00:00+01:00', status = 'client transfer prohibited' } =
    registrations?.[name] ?? {};
  const abuse = entity('abuse', 'Abuse desk', 'abuse@registrar.example');
  return {
    objectClassName: 'domain',
    ldhName: name.toUpperCase(),
    status: [status],
    events: [
      { eventAction: 'registration', eventDate: '2014-03-09T10:00:00Z' },
      { eventAction: 'expiration', eventDate: expiresAt },
    ],
    nameservers: [{ objectClassName: 'nameserver', ldhName: 'NS.ZONEKEEPER.EXAMPLE' }],
    entities: [entity('registrar', 'Lab Registrar Ltd', undefined, [abuse])],
  };
}

function rdapNetwork({ cidr, name, owner, country }: Published['networks'][number]) {
  const family = cidr.includes(':') ? ipaddr.IPv6 : ipaddr.IPv4;
  return {
    objectClassName: 'ip network',
    startAddress: family.networkAddressFromCIDR(cidr).toString(),
    endAddress: family.broadcastAddressFromCIDR(cidr).toString(),
    name,
    country,
    entities: [
      entity('registrant', owner),
      entity('abuse', 'Abuse desk', `abuse@${name.toLowerCase()}.example`),
    ],
  };
}

function rdap({ origin, pathname }: URL, published: Published): Reply | undefined {
  const served = {
    '/dns.json': ['example', 'test'],
    '/ipv4.json': ['127.0.0.0/8'],
    '/ipv6.json': ['::1/128'],
  }[pathname];
  if (served) return { body: { version: '1.0', services: [[served, [`${origin}/referrer/`]]] } };

  const [, server, kind, key] = pathname.split('/');
  // Registries refer to one another by redirect.
  if (server === 'referrer')
    return { status: 302, headers: { location: `/registry/${kind}/${key}` } };
  if (kind === 'domain') {
    return published.registeredDomains.includes(key)
      ? { body: rdapDomain(key, published) }
      : undefined;
  }
  if (!ipaddr.isValid(key)) return { status: 400 };
  const address = ipaddr.parse(key);
  const network = published.networks.find(({ cidr }) => {
    const range = ipaddr.parseCIDR(cidr);
    return range[0].kind() === address.kind() && address.match(range);
  });
  return network && { body: rdapNetwork(network) };
}

function github(url: URL, { repositories }: Published): Reply | undefined {
  const [, account] = /^\/users\/([^/]+)\/repos$/.exec(url.pathname) ?? [];
  const all = repositories[account];
  if (!all) return { status: 404, body: { message: 'Not Found' } };
  const page = Number(url.searchParams.get('page') ?? 1);
  const next = new URL(url);
  next.searchParams.set('page', String(page + 1));
  return {
    headers: page * PAGE_SIZE < all.length ? { link: `<${next}>; rel="next"` } : {},
    body: all.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((repository) => ({
      html_url: `https://github.com/${account}/${repository.name}`,
      private: false,
      description: null,
      language: null,
      fork: false,
      archived: false,
      pushed_at: '2025-06-01T12:00:00Z',
      ...repository,
    })),
  };
}

/** Undefined is a 404. */
export const REPLIES: Record<SourceKey, (url: URL, published: Published) => Reply | undefined> = {
  crtsh: (url, published) => ({ body: loggedRows('crtsh', url, published) }),
  certspotter(url, published) {
    const after = Number(url.searchParams.get('after') ?? 0);
    return { body: loggedRows('certspotter', url, published).slice(after, after + PAGE_SIZE) };
  },
  rdap,
  aws_ranges: (_url, { aws }) => ({
    body: {
      prefixes: aws.map(([ip_prefix, service]) => ({ ip_prefix, region: 'GLOBAL', service })),
      ipv6_prefixes: [{ ipv6_prefix: '2001:db8:a::/48', region: 'GLOBAL', service: 'CLOUDFRONT' }],
    },
  }),
  cloudflare_ranges: ({ pathname }, { cloudflare }) => ({
    body: pathname === '/ips-v4' ? cloudflare.join('\n') : '2001:db8:c::/48\n',
  }),
  github,
};
