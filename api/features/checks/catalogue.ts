import type { Db } from '../../platform/database/database';
import { seedPlugins } from '../plugins/registry';
import { seedSources } from '../sources/catalogue';
import type { CheckType } from '../risks/tables';

interface Defaults {
  name: string;
  description: string;
  type: CheckType;
  /** Days between runs. */
  frequency: number;
  max_targets_per_run: number;
  /** Not run for a company on a free licence. */
  is_pro: boolean;
}

const BUILT_IN = { frequency: 1, max_targets_per_run: 100_000, is_pro: false };
const SCANNER = { frequency: 7, max_targets_per_run: 1000, is_pro: true };

/** The checks that customers know, each made of plugins or run by a scanner. */
export const CATALOGUE = {
  discovery: {
    ...BUILT_IN,
    name: 'Asset Discovery',
    description: 'Finds the names, addresses, ports, sites and software that face the internet.',
    type: 'Discovery Check',
  },
  mail: {
    ...BUILT_IN,
    name: 'Email Security',
    description: 'Reads SPF, DMARC and MTA-STS, which keep others from sending mail as you.',
    type: 'OSINT Check',
  },
  dns: {
    ...BUILT_IN,
    name: 'DNS Health',
    description: 'Looks for dangling aliases, open zone transfers and broken delegations.',
    type: 'OSINT Check',
  },
  tls: {
    ...BUILT_IN,
    name: 'Certificates and TLS',
    description: 'Checks the dates, names, chain and key of each certificate, and old protocols.',
    type: 'OSINT Check',
  },
  web: {
    ...BUILT_IN,
    name: 'Web Security',
    description: 'Checks redirects, headers and cookies, and looks for exposed files and logins.',
    type: 'Vulnerability Check',
  },
  network: {
    ...BUILT_IN,
    name: 'Exposed Services',
    description: 'Looks for databases, remote access and storage that anyone can reach.',
    type: 'Vulnerability Check',
  },
  version_matching: {
    ...BUILT_IN,
    name: 'Version Matching',
    description:
      'Matches the versions of your software to published CVEs, after each scan and whenever a feed changes.',
    type: 'OSINT Check',
  },
  surface_web: {
    name: 'Surface Web Intelligence',
    description:
      "Looks for your names and search terms in the news and in ransomware groups' posts, whenever those change.",
    type: 'OSINT Check',
    frequency: 1,
    max_targets_per_run: 200,
    is_pro: true,
  },
  supplier_rating: {
    name: 'Supplier Rating',
    description:
      "Rates each supplier with the checks that any visitor could make. Its targets are a supplier's hosts.",
    type: 'OSINT Check',
    frequency: 7,
    max_targets_per_run: 50,
    is_pro: true,
  },
  service_scan: {
    ...SCANNER,
    name: 'Discovery Scan',
    description: 'Has Nmap name the service and version on each open port.',
    type: 'Discovery Check',
  },
  infrastructure_scan: {
    ...SCANNER,
    name: 'Infrastructure Scan',
    description: 'Has Tsunami look for known vulnerabilities on the addresses that you choose.',
    type: 'Vulnerability Check',
  },
  web_application_scan: {
    ...SCANNER,
    name: 'Web Application Scan',
    description: 'Has Nuclei look for known vulnerabilities on the sites that you choose.',
    type: 'Vulnerability Check',
  },
  look_alikes: {
    name: 'Look-alike Domains',
    description: 'Finds registered domains that resemble yours, and sees what they are used for.',
    type: 'Brand Check',
    frequency: 1,
    max_targets_per_run: 200,
    is_pro: true,
  },
  logo_search: {
    name: 'Logo Search',
    description: 'Compares your brand images with the images and icons on look-alike sites.',
    type: 'Brand Check',
    frequency: 1,
    max_targets_per_run: 200,
    is_pro: true,
  },
  leaked_credentials: {
    name: 'Leaked Credentials',
    description: "Finds your addresses, and your people's, in the data from breaches.",
    type: 'Dark Web Check',
    frequency: 1,
    max_targets_per_run: 200,
    is_pro: true,
  },
  dark_web_search: {
    name: 'Dark Web Search',
    description:
      'Looks for your domains, people and terms in stealer logs, pastes and hidden sites.',
    type: 'Dark Web Check',
    frequency: 1,
    max_targets_per_run: 200,
    is_pro: true,
  },
} satisfies Record<string, Defaults>;

export type CheckKey = keyof typeof CATALOGUE;

export function isCheckKey(key: string): key is CheckKey {
  return Object.hasOwn(CATALOGUE, key);
}

/** The plugins that each check is made of. A scanner's check has none. */
const PLUGINS_OF: Partial<Record<CheckKey, string[]>> = {
  discovery: [
    'dns',
    'crtsh',
    'certspotter',
    'word-list',
    'reverse-dns',
    'rdap-network',
    'ip-location',
    'tls-names',
    'web-applications',
    'web-page',
    'github-repositories',
    'range-sweep',
    'tcp-ports',
    'port-software',
  ],
  mail: ['spf', 'dmarc', 'mta-sts'],
  dns: ['dangling-alias', 'delegation', 'zone-transfer', 'dnssec', 'caa', 'rdap-domain'],
  tls: ['tls-certificate', 'tls-protocols'],
  web: ['web-hygiene', 'hidden-paths'],
  network: ['exposed-services', 'bucket-access'],
  look_alikes: ['look-alikes'],
  logo_search: ['logo-search'],
  leaked_credentials: ['hibp', 'dehashed'],
  dark_web_search: ['intelx'],
};

/** Adds the checks, plugins and sources that are missing, and leaves alone those that staff may have edited. */
export async function seedChecks(owner: Db): Promise<void> {
  const rows = Object.entries(CATALOGUE).map(([key, defaults]) => ({ key, ...defaults }));
  await owner
    .insertInto('checks')
    .values(rows)
    .onConflict((conflict) => conflict.column('key').doNothing())
    .execute();
  await seedPlugins(owner, PLUGINS_OF);
  await seedSources(owner);
}
