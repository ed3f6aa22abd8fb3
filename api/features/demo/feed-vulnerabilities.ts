import type { FeedEntry } from '../../feeds/entries';
import { addDays, now } from '../../platform/time';

const PRODUCTS = [
  ['Harbourgate', 'Edge VPN'],
  ['Quillon', 'Mail Gateway'],
  ['Tessellate', 'CMS'],
  ['Harbourgate', 'Firewall'],
  ['Ferrywell', 'File Transfer'],
  ['Oakum', 'Build Server'],
  ['Lanternfish', 'Help Desk'],
] as const;

const FLAWS = [
  [
    'Remote code execution',
    'CWE-502',
    9.8,
    'lets an unauthenticated attacker run code by sending a crafted request',
  ],
  [
    'Cross-site scripting',
    'CWE-79',
    5.4,
    "lets a signed-in user run scripts in an administrator's browser",
  ],
  [
    'Authentication bypass',
    'CWE-287',
    9.1,
    'lets a remote attacker sign in as any user without a password',
  ],
  ['Path traversal', 'CWE-22', 7.5, 'lets a remote attacker read files outside the web root'],
  ['Information disclosure', 'CWE-200', 3.7, 'shows internal addresses on its error pages'],
  ['SQL injection', 'CWE-89', 8.8, 'lets a signed-in user read and change the database'],
] as const;

function cpeName(name: string): string {
  return name.toLowerCase().replaceAll(' ', '_');
}

/** A year of CVEs in products that do not exist. About half of the serious ones are exploited. */
export function demoVulnerabilities(): FeedEntry[] {
  const pairs = PRODUCTS.flatMap((product) => FLAWS.map((flaw) => ({ product, flaw })));
  return pairs.flatMap(
    ({ product: [vendor, product], flaw: [name, weakness, score, effect] }, index): FeedEntry[] => {
      const place = (index * 11) % pairs.length;
      const cve = `CVE-2099-${1000 + (pairs.length - place) * 17}`;
      const daysAgo = 2 + Math.round(place ** 1.56);
      const publishedAt = addDays(now(), -daysAgo);
      const fixed = `${2 + (index % 5)}.${1 + (index % 7)}`;
      const title = `${name} in ${vendor} ${product}`;
      const description = `${vendor} ${product} before ${fixed} ${effect}.`;
      const isExploited = score > 7 && place % 5 < 3;
      const probability = isExploited ? 0.94 - place / 70 : (score / 10) ** 4 / (3 + place);
      const range = {
        vendor: cpeName(vendor),
        product: cpeName(product),
        to: { version: fixed, isIncluded: false },
        isConditional: false,
      };
      const entries: FeedEntry[] = [
        {
          type: 'cve',
          cve,
          title,
          description,
          isRejected: false,
          cvss: { version: '3.1', score, vector: null },
          weaknesses: [weakness],
          ranges: [range],
          links: [`https://${cpeName(vendor)}.example/advisories/${cve}`],
          publishedAt,
          modifiedAt: publishedAt,
        },
        { type: 'forecast', cve, probability, percentile: probability ** 0.15 },
      ];
      if (isExploited)
        entries.push({
          type: 'exploitation',
          cve,
          vendor,
          product,
          title,
          description,
          requiredAction: `Upgrade to ${fixed} or later.`,
          isUsedByRansomware: place % 3 === 0,
          addedAt: addDays(publishedAt, 1 + daysAgo / 10),
        });
      return entries;
    },
  );
}
