import { typeOfHost, type AssetType } from '../../api/features/assets/hosts';
import { addressesOf, DOMAIN, NAMES, rangeOf, SHAPED_DOMAIN, WILDCARD_DOMAIN } from './estate';
import type { Network } from './network';

export interface Planted {
  type: AssetType;
  value: string;
  standing: 'in_scope' | 'dependency' | 'pending';
}

function assets(type: AssetType, values: string[], standing: Planted['standing'] = 'in_scope') {
  return values.map((value): Planted => ({ type, value, standing }));
}

function hostAssets(values: string[], standing: Planted['standing'] = 'in_scope') {
  return values.map((value): Planted => ({ type: typeOfHost(value), value, standing }));
}

function running(place: string, software: string[]) {
  return assets(
    'software',
    software.map((name) => `${name} on ${place}`),
  );
}

function port(address: string, number: number, ...software: string[]) {
  return [
    ...assets('port', [`${address}:${number}`]),
    ...running(`${address}:${number}`, software),
  ];
}

/** A host's two web applications, with what each runs beside nginx. */
function site(
  host: string,
  ports: { http: number; https: number },
  software: Partial<Record<string, string[]>> = {},
) {
  return (['http', 'https'] as const).flatMap((scheme) => {
    const origin = `${scheme}://${host}:${ports[scheme]}`;
    const names = ['nginx', ...(software.both ?? []), ...(software[scheme] ?? [])];
    return [...assets('web_application', [origin]), ...running(origin, names)];
  });
}

/** What scans of the lab must find, and nothing else. All of it assumes that every source is on. */
export function plantedIn(network: Network) {
  const hosts = addressesOf(network);
  const { ports } = network;
  const otherPorts = { http: ports.otherHttp, https: ports.otherHttps };
  // Over plain HTTP it only redirects.
  const home = { both: ['PHP'], https: ['WordPress', 'jQuery'] };
  const portal = { both: ['Laravel', 'Bootstrap'] };
  const homeNames = [DOMAIN, NAMES.www, NAMES.unicode];
  const portalNames = [
    NAMES.onlyInCrtsh,
    NAMES.onlyInCertSpotter,
    NAMES.onlyInPage,
    NAMES.realUnderWildcard,
  ];
  const nameService = hostAssets([NAMES.thirdPartyDns, hosts.thirdPartyDns], 'dependency');

  const passive = [
    ...hostAssets([...homeNames, ...portalNames, NAMES.mail, NAMES.nameServer]),
    ...hostAssets([NAMES.onlyInWordList, NAMES.onlyInCertificate, NAMES.onlyInPtr]),
    ...hostAssets([NAMES.aliasToCdn, NAMES.behindCloudflare, NAMES.aliasToBucket]),
    ...hostAssets([hosts.web, hosts.webV6, hosts.mail, hosts.nameServer, hosts.portal]),
    ...hostAssets([hosts.vpn, hosts.backOffice]),
    ...hostAssets([NAMES.cdn, NAMES.bucketEndpoint, NAMES.thirdPartyMail], 'dependency'),
    ...hostAssets(
      [hosts.cloudFront, hosts.cloudflare, hosts.storage, hosts.thirdPartyMail],
      'dependency',
    ),
    ...nameService,
    ...hostAssets([NAMES.staleUnderWildcard, NAMES.sister], 'pending'),
    ...homeNames.flatMap((name) => site(name, ports, home)),
    ...portalNames.flatMap((name) => site(name, ports, portal)),
    ...site(NAMES.aliasToCdn, ports),
    ...site(NAMES.aliasToBucket, ports),
    ...site(NAMES.behindCloudflare, ports, { both: ['Hugo'] }),
    ...assets('storage_bucket', ['s3://lanternworks-files', 's3://lanternworks-media']),
    ...assets('storage_bucket', ['gs://widget-vendor-assets'], 'pending'),
    ...assets('social_media_account', [
      'https://x.com/lanternworks',
      'https://linkedin.com/company/lanternworks',
      'https://github.com/lanternworks',
      'https://gitlab.com/lanternworks',
    ]),
    ...assets('social_media_account', ['https://instagram.com/pixel.studio'], 'pending'),
    ...assets('git_repository', [
      'https://github.com/lanternworks/website',
      'https://github.com/lanternworks/lamp-firmware',
      'https://github.com/lanternworks/chart-library',
      'https://gitlab.com/lanternworks/notes',
    ]),
  ];

  const active = [
    ...[hosts.web, hosts.portal].flatMap((address) => [
      ...port(address, ports.http),
      ...port(address, ports.https),
    ]),
    ...site(hosts.web, ports, home),
    ...site(hosts.portal, ports, portal),
    ...port(hosts.mail, ports.smtp, 'Exim'),
    ...port(hosts.vpn, ports.ssh, 'OpenSSH'),
    ...port(hosts.vpn, ports.silent),
    ...port(hosts.backOffice, ports.ftp, 'vsftpd'),
    ...port(hosts.backOffice, ports.otherHttp),
    ...port(hosts.backOffice, ports.otherHttps),
    ...site(hosts.backOffice, otherPorts, { both: ['Jenkins'] }),
  ];

  return {
    /** After a full scan of the verified domain. */
    planted: [...passive, ...active],
    /** The part of it that needs no verification. */
    plantedUnverified: passive,
    /** What appears once a pending asset is approved, which itself then becomes `in_scope`. */
    afterApproving: {
      [NAMES.staleUnderWildcard]: hostAssets([hosts.wildcard]),
      [NAMES.sister]: hostAssets([hosts.sister]),
      'gs://widget-vendor-assets': [],
      'https://instagram.com/pixel.studio': [],
    },
    /** What appears once the range is in scope and authorised. Until then, only the range itself. */
    afterAuthorisingRange: [
      ...assets('ip_range', [rangeOf(network)]),
      ...hostAssets([hosts.unnamedInRange, hosts.namedInRange, NAMES.onlyInRange]),
      ...port(hosts.unnamedInRange, ports.ssh, 'OpenSSH'),
    ],
    /** A domain whose wildcard answers every name. */
    wildcard: {
      domain: WILDCARD_DOMAIN,
      planted: [
        ...hostAssets([WILDCARD_DOMAIN, `portal.${WILDCARD_DOMAIN}`, hosts.catchAllHost]),
        ...nameService,
      ],
    },
    /** A domain whose wildcard answers only labels of up to eight letters. */
    shapedWildcard: {
      domain: SHAPED_DOMAIN,
      planted: [
        ...hostAssets([
          SHAPED_DOMAIN,
          `mail.${SHAPED_DOMAIN}`,
          `vpn2.${SHAPED_DOMAIN}`,
          hosts.shapedHost,
        ]),
        ...nameService,
      ],
    },
  };
}
