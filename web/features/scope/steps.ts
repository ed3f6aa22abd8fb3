import type { ScopeStepKind } from '../../__generated__/ScopeFrame_company.graphql';

interface Step {
  label: string;
  screen: string;
  /** What its entries are called: one, and several. */
  nouns: [string, string];
  purpose: string;
}

export const STEPS: Record<ScopeStepKind, Step> = {
  DOMAINS: {
    label: 'Domains',
    screen: 'settings/scope/profile-domains',
    nouns: ['domain', 'domains'],
    purpose: 'Discovery starts from these. Ports are scanned only under a verified domain.',
  },
  IP_ADDRESS_RANGES: {
    label: 'IP Address Ranges',
    screen: 'settings/scope/ip-address-ranges',
    nouns: ['range', 'ranges'],
    purpose: 'Addresses of your own that no domain leads to, such as an office or a data centre.',
  },
  OUT_OF_SCOPE: {
    label: 'Out of Scope',
    screen: 'settings/scope/out-of-scope',
    nouns: ['rule', 'rules'],
    purpose: 'What is never scanned or scored. A rule overrides everything else in scope.',
  },
  INDUSTRIES: {
    label: 'Industries',
    screen: 'settings/scope/industries',
    nouns: ['industry', 'industries'],
    purpose: 'The sectors that the company works in.',
  },
  TECHNOLOGIES: {
    label: 'Technologies',
    screen: 'settings/scope/technologies',
    nouns: ['technology', 'technologies'],
    purpose: 'The products that the company relies on, including those that no scan can see.',
  },
  BRAND_IMAGES: {
    label: 'Logo Search',
    screen: 'settings/scope/logo-search',
    nouns: ['image', 'images'],
    purpose: 'Your logos and icons, which are looked for on look-alike sites.',
  },
  INFRASTRUCTURE_SCANNING: {
    label: 'Infrastructure Scanning',
    screen: 'settings/scope/infrastructure-scanning',
    nouns: ['address', 'addresses'],
    purpose: 'The addresses that Tsunami tests for consoles and APIs that anyone can use.',
  },
  WEB_APPLICATION_SCANNING: {
    label: 'Web Application Scanning',
    screen: 'settings/scope/web-application-scanning',
    nouns: ['site', 'sites'],
    purpose: 'The sites that Nuclei tests for known vulnerabilities and exposures.',
  },
  PEOPLE: {
    label: 'People',
    screen: 'settings/scope/people',
    nouns: ['person', 'people'],
    purpose: 'Whose addresses are looked for in breaches and stealer logs.',
  },
  VIPS: {
    label: 'VIPs',
    screen: 'settings/scope/users',
    nouns: ['VIP', 'VIPs'],
    purpose: 'People who are also watched in private. What is found there is theirs to share.',
  },
  SEARCH_TERMS: {
    label: 'Search Terms',
    screen: 'settings/scope/search-terms',
    nouns: ['term', 'terms'],
    purpose: 'Products, projects and other names to look for in the news and on the dark web.',
  },
  SUPPLIERS: {
    label: 'Suppliers',
    screen: 'settings/scope/suppliers',
    nouns: ['supplier', 'suppliers'],
    purpose: 'Other companies to rate. Each gets only the checks that any visitor could make.',
  },
};

export function progressOf(steps: readonly { readonly isDone: boolean }[]): {
  percent: number;
  palette: string;
  summary: string;
} {
  const done = steps.filter((step) => step.isDone).length;
  const percent = Math.round((100 * done) / steps.length);
  const bands = [
    [90, 'low'],
    [50, 'medium'],
    [10, 'high'],
  ] as const;
  const palette = bands.find(([least]) => percent >= least)?.[1] ?? 'critical';
  return { percent, palette, summary: `${done} of ${steps.length} steps done` };
}
