import type { Scope } from '../../platform/access/scope';
import { claimAddresses, type Owner } from '../people/owners';
import type { Concerned } from '../risks/observation';
import { termsOf } from '../search-terms/service';
import { addressesIn, asAddress } from './addresses';
import type { Finding } from './findings';

/** What makes a result the company's business: a term, a verified domain or a person's address. */
export interface Interest {
  label: string;
  termUuid: string | null;
  person: Concerned | null;
}

/** All that decides which of some findings a company keeps. */
export interface Interests {
  domains: string[];
  /** Its terms, and the verified domains that are not among them. */
  watched: Interest[];
  /** By address. One that is missing is someone else's. */
  owners: ReadonlyMap<string, Owner>;
}

export async function verifiedDomains({ db }: Scope, companyUuid: string): Promise<string[]> {
  const rows = await db
    .selectFrom('profile_domains')
    .select('value')
    .where('company_uuid', '=', companyUuid)
    .where('verified_at', 'is not', null)
    .orderBy('value')
    .execute();
  return rows.map(({ value }) => value);
}

function addressesOf(finding: Finding): string[] {
  if (finding.type === 'credential') return [finding.email];
  const logins = finding.type === 'stealer_log' ? finding.logins : [];
  return [
    ...[finding.term ?? '', ...logins.map(({ login }) => login)].flatMap(
      (text) => asAddress(text) ?? [],
    ),
    ...addressesIn(finding.sample),
  ];
}

/** The caller holds `lockInventory`, and passes guards. */
export async function interestsIn(
  scope: Scope,
  companyUuid: string,
  findings: readonly Finding[],
): Promise<Interests> {
  const domains = await verifiedDomains(scope, companyUuid);
  const terms = await termsOf(scope, companyUuid, 'dark_web');
  const isTerm = (domain: string): boolean =>
    terms.some(({ label, person }) => !person && label.toLowerCase() === domain);
  return {
    domains,
    watched: [
      ...terms.map(({ uuid, label, person }) => ({ label, termUuid: uuid, person })),
      ...domains
        .filter((domain) => !isTerm(domain))
        .map((label) => ({ label, termUuid: null, person: null })),
    ],
    owners: await claimAddresses(scope, companyUuid, findings.flatMap(addressesOf)),
  };
}

/** Whole words only: "acme.example" is in neither "notacme.example" nor "acme.example.net". */
export function mentions(text: string, label: string): boolean {
  const words = label.replace(/[$()*+./?[\\\]^{|}]/g, '\\$&').replace(/\s+/g, '\\s+');
  const isName = label.includes('.');
  const before = isName ? '[\\p{L}\\p{N}-]' : '[\\p{L}\\p{N}]';
  const after = isName ? '[.-]?[\\p{L}\\p{N}]' : '[\\p{L}\\p{N}]';
  return new RegExp(`(?<!${before})${words}(?!${after})`, 'iu').test(text);
}
