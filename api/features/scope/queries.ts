import { domainToASCII, domainToUnicode } from 'node:url';
import { sql, type RawBuilder } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { found } from '../../platform/errors';
import { containing, mapPage, paginate, type Page } from '../../platform/http/list';
import { inCompanies, selectCompanies } from '../companies/selection';
import { dnsRecordOf, verificationEmailsOf } from './proofs';
import { addressCountOf } from './range-input';
import type { AssetFilter, EntryListQuery, ScopeDomain, ScopeRange } from './schemas';

export type ListEntries<Entry> = (scope: Scope, query: EntryListQuery) => Promise<Page<Entry>>;

const SORTS = { value: [sql`value`], created_at: [sql`created_at`] };

/** For a row of `profile_domains`: the verified domain above it, as `ScopeRules.isProved` sees it. */
export const VERIFIED_THROUGH: RawBuilder<string | null> = sql`(
  select above.value from profile_domains as above
  where above.company_uuid = profile_domains.company_uuid and above.verified_at is not null
    and right(profile_domains.value, length(above.value) + 1) = '.' || above.value
  order by length(above.value) limit 1)`;

/** For a row of `ip_ranges`: the authorised range that holds it. */
export const AUTHORISED_THROUGH: RawBuilder<string | null> = sql`(
  select wider.value from ip_ranges as wider
  where wider.company_uuid = ip_ranges.company_uuid and wider.authorised_at is not null
    and wider.value::cidr >> ip_ranges.value::cidr
  order by wider.value::cidr limit 1)`;

function unicodeOf(value: string): string {
  return value.includes('xn--') ? domainToUnicode(value) || value : value;
}

async function matching(
  scope: Scope,
  query: EntryListQuery,
  searched: RawBuilder<unknown>,
): Promise<RawBuilder<boolean>> {
  const conditions = [inCompanies(await selectCompanies(scope, query))];
  if (query.uuids) conditions.push(isAnyOf('uuid', query.uuids));
  if (query.search) {
    const punycode = domainToASCII(query.search);
    const spellings = punycode.includes('xn--') ? [query.search, punycode] : [query.search];
    conditions.push(sql`(${searched}) ilike any(${spellings.map(containing)})`);
  }
  return sql`${sql.join(conditions, sql` and `)}`;
}

export const listDomains: ListEntries<ScopeDomain> = async (scope, query) => {
  const rows = scope.db
    .selectFrom('profile_domains')
    .selectAll()
    .select(VERIFIED_THROUGH.as('verified_through'))
    .where(await matching(scope, query, sql`value`));
  return mapPage(await paginate(scope.db, rows, query, { sorts: SORTS }), (row) => ({
    ...row,
    unicode: unicodeOf(row.value),
    is_verified: row.verified_at !== null || row.verified_through !== null,
    dns_record: dnsRecordOf(row.value, row.dns_token),
    verification_emails: verificationEmailsOf(row.value),
  }));
};

export const listRanges: ListEntries<ScopeRange> = async (scope, query) => {
  const rows = scope.db
    .selectFrom('ip_ranges')
    .selectAll()
    .select(AUTHORISED_THROUGH.as('authorised_through'))
    .where(await matching(scope, query, sql`value || ' ' || label`));
  const sorts = { ...SORTS, value: [sql`value::cidr`] };
  return mapPage(await paginate(scope.db, rows, query, { sorts }), (row) => ({
    ...row,
    address_count: addressCountOf(row.value),
    is_authorised: row.authorised_at !== null || row.authorised_through !== null,
  }));
};

export const listFilters: ListEntries<AssetFilter> = async (scope, query) => {
  const rows = scope.db
    .selectFrom('asset_filters')
    .selectAll()
    .where(await matching(scope, query, sql`value || ' ' || reason`));
  const page = await paginate(scope.db, rows, query, { sorts: SORTS });
  return mapPage(page, (row) => ({ ...row, unicode: unicodeOf(row.value) }));
};

function oneOf<Entry>(
  list: ListEntries<Entry>,
  subject: string,
): (scope: Scope, uuid: string) => Promise<Entry> {
  return async (scope, uuid) =>
    found((await list(scope, { uuids: [uuid], sort_by: 'value' })).data[0], subject);
}

export const getDomain = oneOf(listDomains, 'Domain');
export const getRange = oneOf(listRanges, 'IP range');
export const getFilter = oneOf(listFilters, 'Asset filter');
