import { isIP } from 'node:net';
import { sql } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { indexRanges, type NetworkIndex } from '../../platform/outbound/networks';
import { lineageOf } from '../assets/hosts';
import { loadProviders, type Providers } from '../sources/providers';

export interface ScopeEntries {
  domains: { value: string; isVerified: boolean }[];
  ranges: { value: string; isAuthorised: boolean }[];
  /** Hosts, wildcards and ranges. */
  filters: string[];
  /** The names and addresses that a person marked as not theirs. */
  rejected?: string[];
  providers: Providers;
}

/** A company's scope, as questions about one name or address. */
export class ScopeRules {
  readonly domains: string[];
  readonly providers: Providers;
  /** The values of the domains and ranges that discovery starts from. */
  readonly seeds: Set<string>;
  /** It differs whenever scope does. */
  readonly version: string;
  readonly hasExclusions: boolean;
  private readonly rejected: Set<string>;
  private readonly verified: Set<string>;
  private readonly authorised: NetworkIndex<string>;
  private readonly filters: Set<string>;
  private readonly filteredRanges: NetworkIndex<string>;

  constructor({ domains, ranges, filters, rejected = [], providers }: ScopeEntries) {
    const valuesOf = (entries: { value: string }[]): string[] => entries.map(({ value }) => value);
    const authorised = valuesOf(ranges.filter(({ isAuthorised }) => isAuthorised));
    this.domains = valuesOf(domains);
    this.providers = providers;
    this.version = [domains, ranges, filters, rejected]
      .flat()
      .map((entry) => JSON.stringify(entry))
      .sort()
      .join();
    this.hasExclusions = filters.length + rejected.length > 0;
    this.rejected = new Set(rejected);
    this.seeds = new Set([...this.domains, ...valuesOf(ranges)]);
    this.verified = new Set([
      ...valuesOf(domains.filter(({ isVerified }) => isVerified)),
      ...authorised,
    ]);
    this.authorised = indexRanges(authorised);
    this.filters = new Set(filters);
    this.filteredRanges = indexRanges(filters.filter((filter) => filter.includes('/')));
  }

  isOwnName(name: string): boolean {
    return lineageOf(name).some((candidate) => this.seeds.has(candidate));
  }

  /** Whether a name is under a verified domain, or an address or range is an authorised one. */
  isProved(value: string): boolean {
    if (isIP(value)) return this.authorised.find(value) !== undefined;
    return lineageOf(value).some((candidate) => this.verified.has(candidate));
  }

  /** Says why a name or address is out of scope, if it is. */
  exclusionOf(host: string): string | undefined {
    if (!host || !this.hasExclusions) return undefined;
    if (this.rejected.has(host)) return `${host} was marked as not yours.`;
    const wildcards = lineageOf(host)
      .slice(1)
      .map((parent) => `*.${parent}`);
    const rule =
      [host, ...wildcards].find((candidate) => this.filters.has(candidate)) ??
      (isIP(host) ? this.filteredRanges.find(host) : undefined);
    return rule && `The out-of-scope rule ${rule} covers it.`;
  }
}

export async function loadScopeRules(scope: Scope, companyUuid: string): Promise<ScopeRules> {
  const { db } = scope;
  const domains = await db
    .selectFrom('profile_domains')
    .select(['value', 'verified_at'])
    .where('company_uuid', '=', companyUuid)
    .execute();
  const ranges = await db
    .selectFrom('ip_ranges')
    .select(['value', 'authorised_at'])
    .where('company_uuid', '=', companyUuid)
    .execute();
  const filters = await db
    .selectFrom('asset_filters')
    .select('value')
    .where('company_uuid', '=', companyUuid)
    .execute();
  const rejected = await db
    .selectFrom('assets')
    .select('value')
    .where('company_uuid', '=', companyUuid)
    .where(sql<boolean>`review = 'rejected'`)
    .execute();
  return new ScopeRules({
    rejected: rejected.map(({ value }) => value),
    domains: domains.map(({ value, verified_at }) => ({ value, isVerified: verified_at !== null })),
    ranges: ranges.map(({ value, authorised_at }) => ({
      value,
      isAuthorised: authorised_at !== null,
    })),
    filters: filters.map(({ value }) => value),
    providers: await loadProviders(scope),
  });
}
