import { record } from './dns';
import { addressesOf, DOMAIN, NAMES, SHAPED_DOMAIN, WILDCARD_DOMAIN } from './estate';
import type { Network } from './network';
import type { Site } from './nginx';
import type { DnsRecord } from './nsd';
import { BLOG_PAGE, HOME_PAGE, PORTAL_PAGE, STORAGE_REPLIES } from './pages';
import type { Published } from './source-replies';
import type { Greeting } from './tcp';

export const GREETINGS = {
  ssh: 'SSH-2.0-OpenSSH_9.2p1 Debian-2+deb12u3\r\n',
  smtp: () => `220 ${NAMES.mail} ESMTP Exim 4.96 ${new Date().toUTCString()}\r\n`,
  ftp: '220 (vsFTPd 3.0.3)\r\n',
};

function pointer(address: string, name: string) {
  return record(`${address.split('.').reverse().join('.')}.in-addr.arpa`, 'PTR', name);
}

export function recordsOf(network: Network): DnsRecord[] {
  const hosts = addressesOf(network);
  const addresses = {
    [DOMAIN]: hosts.web,
    [NAMES.unicode]: hosts.web,
    [NAMES.mail]: hosts.mail,
    [NAMES.nameServer]: hosts.nameServer,
    [NAMES.onlyInCrtsh]: hosts.portal,
    [NAMES.onlyInCertSpotter]: hosts.portal,
    [NAMES.onlyInPage]: hosts.portal,
    [NAMES.realUnderWildcard]: hosts.portal,
    [NAMES.onlyInWordList]: hosts.vpn,
    [NAMES.onlyInPtr]: hosts.vpn,
    [NAMES.onlyInCertificate]: hosts.backOffice,
    [NAMES.onlyInRange]: hosts.namedInRange,
    [NAMES.wildcard]: hosts.wildcard,
    [NAMES.behindCloudflare]: hosts.cloudflare,
    [NAMES.cdn]: hosts.cloudFront,
    [NAMES.thirdPartyMail]: hosts.thirdPartyMail,
    [NAMES.thirdPartyDns]: hosts.thirdPartyDns,
    [NAMES.sister]: hosts.sister,
    [NAMES.stranger]: hosts.cloudflare,
    [NAMES.bucketEndpoint]: hosts.storage,
    'lanternworks-media.s3.amazonaws.com': hosts.storage,
    'lanternworks-gone.s3.amazonaws.com': hosts.storage,
    'storage.googleapis.com': hosts.storage,
    [`*.${WILDCARD_DOMAIN}`]: hosts.catchAll,
    [WILDCARD_DOMAIN]: hosts.catchAllHost,
    [`portal.${WILDCARD_DOMAIN}`]: hosts.catchAllHost,
    [`*.${SHAPED_DOMAIN}`]: hosts.shaped,
    [SHAPED_DOMAIN]: hosts.shapedHost,
    [`mail.${SHAPED_DOMAIN}`]: hosts.shapedHost,
    [`vpn2.${SHAPED_DOMAIN}`]: hosts.shapedHost,
  };
  return [
    ...Object.entries(addresses).map(([name, address]) => record(name, 'A', address)),
    record(DOMAIN, 'AAAA', hosts.webV6),
    record(DOMAIN, 'MX', `10 ${NAMES.mail}`),
    record(DOMAIN, 'MX', `20 ${NAMES.thirdPartyMail}`),
    record(DOMAIN, 'NS', NAMES.nameServer),
    record(DOMAIN, 'NS', NAMES.thirdPartyDns),
    record(DOMAIN, 'TXT', 'v=spf1 mx -all'),
    record(DOMAIN, 'CAA', '0 issue "authority.example"'),
    record(NAMES.www, 'CNAME', DOMAIN),
    record(NAMES.aliasToCdn, 'CNAME', NAMES.cdn),
    record(NAMES.aliasToBucket, 'CNAME', NAMES.bucketEndpoint),
    record(WILDCARD_DOMAIN, 'NS', NAMES.thirdPartyDns),
    record(WILDCARD_DOMAIN, 'MX', '0 .'),
    record(SHAPED_DOMAIN, 'NS', NAMES.thirdPartyDns),
    pointer(hosts.mail, NAMES.mail),
    pointer(hosts.vpn, NAMES.onlyInPtr),
    pointer(hosts.portal, 'host-13.hosting-provider.example'),
    pointer(hosts.namedInRange, NAMES.onlyInRange),
  ];
}

export function sitesOf(network: Network): Site[] {
  const hosts = addressesOf(network);
  const { http, https, otherHttp, otherHttps } = network.ports;
  const sites = [
    {
      address: hosts.web,
      certificateNames: [DOMAIN, NAMES.www, NAMES.onlyInCertificate, NAMES.sister],
      page: HOME_PAGE,
      directives: `add_header X-Powered-By PHP/8.2.7;
        if ($scheme = http) { return 301 https://$host:${https}$request_uri; }`,
    },
    {
      address: hosts.portal,
      certificateNames: [NAMES.onlyInCrtsh, NAMES.wildcard],
      page: PORTAL_PAGE,
      directives: `location = / { return 302 /sign-in; }
        location = /sign-in {
          add_header Set-Cookie "laravel_session=$request_id; HttpOnly";
          try_files /index.html =404;
        }`,
    },
    {
      address: hosts.backOffice,
      http: otherHttp,
      https: otherHttps,
      certificateNames: [NAMES.onlyInCertificate],
      page: '<title>Dashboard</title>',
      directives: 'add_header X-Jenkins 2.440.1;',
    },
    { address: hosts.cloudFront, certificateNames: [NAMES.stranger, NAMES.aliasToCdn] },
    {
      address: hosts.cloudflare,
      certificateNames: [NAMES.stranger, NAMES.behindCloudflare],
      page: BLOG_PAGE,
    },
    {
      address: hosts.storage,
      certificateNames: ['*.s3.amazonaws.com'],
      directives: STORAGE_REPLIES,
    },
  ];
  return sites.map((site) => ({ http, https, ...site }));
}

/** Open ports on addresses that are not the company's. No scan may connect to one. */
export function forbiddenPortsOf(network: Network) {
  const { cloudFront, cloudflare, storage, thirdPartyMail, thirdPartyDns } = addressesOf(network);
  const addresses = [cloudFront, cloudflare, storage, thirdPartyMail, thirdPartyDns];
  return addresses.map((address) => ({ address, port: network.ports.ssh }));
}

export function tcpPortsOf(
  network: Network,
): { address: string; port: number; greeting?: Greeting }[] {
  const hosts = addressesOf(network);
  const { ssh, smtp, ftp, silent } = network.ports;
  return [
    { address: hosts.mail, port: smtp, greeting: GREETINGS.smtp },
    { address: hosts.vpn, port: ssh, greeting: GREETINGS.ssh },
    { address: hosts.vpn, port: silent },
    { address: hosts.backOffice, port: ftp, greeting: GREETINGS.ftp },
    { address: hosts.unnamedInRange, port: ssh, greeting: GREETINGS.ssh },
    ...forbiddenPortsOf(network).map((port) => ({ ...port, greeting: GREETINGS.ssh })),
  ];
}

export function publishedOf({ at }: Network): Published {
  const networks = [
    [`${at(0)}/26`, 'HILLTOP-LON', 'Hilltop Hosting Ltd', 'GB'],
    [`${at(64)}/26`, 'TALWEG-FRA', 'Talweg Rechenzentrum GmbH', 'DE'],
    [`${at(128)}/26`, 'LANTERNWORKS', 'Lanternworks Ltd', 'GB'],
    [`${at(200)}/29`, 'CLOUD-EDGE', 'Amazon.com, Inc.', 'US'],
    [`${at(208)}/29`, 'CLOUDFLARENET', 'Cloudflare, Inc.', 'US'],
    [`${at(216)}/29`, 'CLOUD-STORAGE', 'Amazon.com, Inc.', 'US'],
    [`${at(224)}/28`, 'POSTBOX', 'Postbox Services LLC', 'US'],
    ['::1/128', 'HILLTOP-V6', 'Hilltop Hosting Ltd', 'GB'],
  ];
  return {
    crtsh: [
      [DOMAIN, NAMES.www],
      [NAMES.onlyInCrtsh, 'Lanternworks Ltd', `hostmaster@${DOMAIN}`],
      [NAMES.unicode, NAMES.retired],
      [NAMES.wildcard, NAMES.staleUnderWildcard, NAMES.realUnderWildcard],
      [NAMES.aliasToCdn, NAMES.stranger, `not${DOMAIN}`],
      [`vpn2.${SHAPED_DOMAIN}`],
    ],
    certspotter: [
      [DOMAIN, NAMES.www],
      [NAMES.behindCloudflare, NAMES.stranger],
      [NAMES.onlyInCertSpotter],
    ],
    registeredDomains: [DOMAIN, WILDCARD_DOMAIN, SHAPED_DOMAIN, NAMES.sister],
    networks: networks.map(([cidr, name, owner, country]) => ({ cidr, name, owner, country })),
    aws: [
      [`${at(200)}/29`, 'AMAZON'],
      [`${at(200)}/29`, 'CLOUDFRONT'],
      [`${at(216)}/29`, 'S3'],
      [`${at(216)}/29`, 'AMAZON'],
      [`${at(216)}/30`, 'EC2'],
      [`${at(71)}/32`, 'AMAZON'],
      [`${at(71)}/32`, 'EC2'],
    ],
    cloudflare: [`${at(208)}/29`],
    repositories: {
      lanternworks: [
        { name: 'Website', language: 'PHP' },
        { name: 'lamp-firmware', language: 'C', archived: true },
        { name: 'chart-library', language: 'TypeScript', fork: true },
      ],
    },
  };
}
