import { record } from './dns';
import { NAMES } from './estate';
import type { DnsRecord } from './nsd';
import type { Published } from './source-replies';

/** It gets nothing above informational, and has no web server. */
export const HEALTHY_DOMAIN = 'healthy.test';

/** Each is `HEALTHY_DOMAIN` with the one difference that its name says. */
export const ZONES = {
  noSpf: 'no-spf.test',
  mistypedSpf: 'mistyped-spf.test',
  twoSpf: 'two-spf.test',
  longSpf: 'long-spf.test',
  openSpf: 'open-spf.test',
  noDmarc: 'no-dmarc.test',
  mistypedDmarc: 'mistyped-dmarc.test',
  laxDmarc: 'lax-dmarc.test',
  laxBelow: 'lax-below.test',
  noPolicyHost: 'no-policy-host.test',
  nullMx: 'null-mx.test',
  aliases: 'aliases.test',
  openTransfer: 'open-transfer.test',
  lame: 'lame.test',
  unsigned: 'unsigned.test',
  wrongKey: 'wrong-key.test',
  staleSignature: 'stale-signature.test',
  noCaa: 'no-caa.test',
  expired: 'expired.test',
  expiring: 'expiring.test',
};

export const ALIASES = {
  dangling: `shop.${ZONES.aliases}`,
  danglingAtAzure: `app.${ZONES.aliases}`,
  // The lab's storage knows a missing bucket by this first label.
  unclaimedBucket: `lanternworks-gone.${ZONES.aliases}`,
  claimedBucket: `files.${ZONES.aliases}`,
};

/** By the labels before the domain, if any, and the type. */
type Zone = Record<string, string[]>;

// Digests and signatures are filler, as nothing in the lab validates. The key's tag is 1040.
const KEY = `257 3 15 ${Buffer.alloc(32).toString('base64')}`;
const anchor = (tag: number) => `${tag} 15 2 ${'ab'.repeat(32)}`;
const signature = (domain: string, until: number) =>
  `DNSKEY 15 2 0 ${until}0101000000 20200101000000 1040 ${domain}. ${Buffer.alloc(64).toString('base64')}`;

const healthy = (domain: string): Zone => ({
  NS: [NAMES.thirdPartyDns],
  MX: [`10 ${NAMES.thirdPartyMail}`],
  TXT: ['v=spf1 mx -all'],
  CAA: ['0 issue "authority.example"'],
  DS: [anchor(1040)],
  DNSKEY: [KEY],
  RRSIG: [signature(domain, 2037)],
  '_dmarc TXT': ['v=DMARC1; p=reject'],
});

const DIFFERENCES: Record<string, Zone> = {
  [ZONES.noSpf]: { TXT: ['site-verification=1234'] },
  [ZONES.mistypedSpf]: { TXT: ['v=spf1 mx ipv4:192.0.2.1 -all'] },
  [ZONES.twoSpf]: { TXT: ['v=spf1 mx -all', 'v=spf1 ip4:192.0.2.1 -all'] },
  [ZONES.longSpf]: { TXT: [`v=spf1 ${`include:${HEALTHY_DOMAIN} `.repeat(5)}mx -all`] },
  [ZONES.openSpf]: { TXT: ['v=spf1 mx +all'] },
  [ZONES.noDmarc]: { '_dmarc TXT': [] },
  [ZONES.mistypedDmarc]: { '_dmarc TXT': ['v=DMARC1; p=rejected'] },
  [ZONES.laxDmarc]: { '_dmarc TXT': ['v=DMARC1; p=none'] },
  [ZONES.laxBelow]: {
    '_dmarc TXT': ['v=DMARC1; p=reject; sp=none'],
    'news MX': [`10 ${NAMES.thirdPartyMail}`],
    'news TXT': ['v=spf1 mx -all'],
  },
  [ZONES.noPolicyHost]: { '_mta-sts TXT': ['v=STSv1; id=1'] },
  [ZONES.nullMx]: { MX: ['0 .'], TXT: ['v=spf1 -all'] },
  [ZONES.aliases]: {
    'shop CNAME': ['closed-shop.storefronts.example'],
    'app CNAME': ['parapet-lab-gone.azurewebsites.net'],
    'lanternworks-gone CNAME': ['lanternworks-gone.s3.amazonaws.com'],
    'files CNAME': [NAMES.bucketEndpoint],
  },
  [ZONES.lame]: { NS: [NAMES.thirdPartyDns, 'ns.closed-provider.example'] },
  [ZONES.unsigned]: { DS: [], DNSKEY: [], RRSIG: [] },
  [ZONES.wrongKey]: { DS: [anchor(4711)] },
  [ZONES.staleSignature]: { RRSIG: [signature(ZONES.staleSignature, 2021)] },
  [ZONES.noCaa]: { CAA: [] },
};

const DOMAINS = [HEALTHY_DOMAIN, ...Object.values(ZONES)];

export function faultRecordsOf(): DnsRecord[] {
  return DOMAINS.flatMap((domain) =>
    Object.entries({ ...healthy(domain), ...DIFFERENCES[domain] }).flatMap(([key, values]) => {
      const [type, labels] = key.split(' ').reverse();
      return values.map((value) => record(labels ? `${labels}.${domain}` : domain, type, value));
    }),
  );
}

export function withFaultRegistrations(published: Published): Published {
  const inDays = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString();
  return {
    ...published,
    registeredDomains: [...published.registeredDomains, ...DOMAINS],
    registrations: {
      [ZONES.expired]: { expiresAt: inDays(-3) },
      [ZONES.expiring]: { expiresAt: inDays(12) },
    },
  };
}
