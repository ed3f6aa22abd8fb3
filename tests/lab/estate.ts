import type { Network } from './network';

export const DOMAIN = 'lanternworks.example';
export const WILDCARD_DOMAIN = 'catchall.test';
export const SHAPED_DOMAIN = 'halfwild.test';
/** The labels that the wildcard of `SHAPED_DOMAIN` answers. */
export const WILDCARD_SHAPE = /^[a-z]{1,8}$/;

/** The lab's names, by the way in which each is found or by what it tests. */
export const NAMES = {
  www: `www.${DOMAIN}`,
  mail: `mail.${DOMAIN}`,
  nameServer: `ns1.${DOMAIN}`,
  onlyInCrtsh: `billing-eu.${DOMAIN}`,
  onlyInCertSpotter: `partner-hub.${DOMAIN}`,
  onlyInWordList: `vpn.${DOMAIN}`,
  onlyInCertificate: `backoffice-7.${DOMAIN}`,
  onlyInPtr: `rack4-gw.${DOMAIN}`,
  onlyInPage: `join-the-crew.${DOMAIN}`,
  onlyInRange: `standby-b2.${DOMAIN}`,
  /** bücher */
  unicode: `xn--bcher-kva.${DOMAIN}`,
  retired: `retired-intranet.${DOMAIN}`,
  wildcard: `*.apps.${DOMAIN}`,
  staleUnderWildcard: `old-demo.apps.${DOMAIN}`,
  realUnderWildcard: `tracker.apps.${DOMAIN}`,
  aliasToCdn: `shop.${DOMAIN}`,
  behindCloudflare: `blog.${DOMAIN}`,
  aliasToBucket: `files.${DOMAIN}`,
  cdn: 'd1lab0example.cloudfront.net',
  bucketEndpoint: 'lanternworks-files.s3.amazonaws.com',
  thirdPartyMail: 'mx.postbox-mail.example',
  thirdPartyDns: 'ns.zonekeeper.example',
  /** Another domain, on the certificate of the company's own server. */
  sister: 'lantern-holdings.example',
  /** Another customer, on the certificates of the CDNs. */
  stranger: 'other-customer.example',
};

export function addressesOf({ at }: Network) {
  return {
    web: at(10),
    // The only IPv6 address on loopback. Nothing listens there.
    webV6: '::1',
    mail: at(11),
    nameServer: at(12),
    portal: at(13),
    wildcard: at(17),
    sister: at(18),
    /** No name points here, and nothing listens: for a host that a test adds. */
    spare: at(20),
    catchAll: at(30),
    catchAllHost: at(31),
    shaped: at(33),
    shapedHost: at(34),
    vpn: at(70),
    backOffice: at(71),
    unnamedInRange: at(130),
    namedInRange: at(131),
    cloudFront: at(200),
    cloudflare: at(208),
    storage: at(216),
    thirdPartyMail: at(224),
    thirdPartyDns: at(225),
  };
}

export const rangeOf = ({ at }: Network) => `${at(128)}/29`;
