import { lower, lowerEach, sortQuery, unlessEmpty, withoutNulls } from '../../conversions';
import type { CheckType, RiskFilter, RiskSort } from '../../generated/resolvers';
import type { RiskFilterQuery, RiskModel } from '../../models';
import { reachOf } from '../companies/reach';

export const REST_CHECK_TYPES = {
  BRAND_CHECK: 'Brand Check',
  OSINT_CHECK: 'OSINT Check',
  RESEARCH_TEAM: 'Research Team',
  VULNERABILITY_CHECK: 'Vulnerability Check',
  DARK_WEB_CHECK: 'Dark Web Check',
  DISCOVERY_CHECK: 'Discovery Check',
} as const;

const CHECK_TYPES: Record<RiskModel['check_type'], CheckType> = {
  'Brand Check': 'BRAND_CHECK',
  'OSINT Check': 'OSINT_CHECK',
  'Research Team': 'RESEARCH_TEAM',
  'Vulnerability Check': 'VULNERABILITY_CHECK',
  'Dark Web Check': 'DARK_WEB_CHECK',
  'Discovery Check': 'DISCOVERY_CHECK',
};

const REST_KINDS = {
  VULNERABILITY: 'Vulnerability',
  INTELLIGENCE: 'Intelligence',
  COMPANY_DOMAIN: 'Company Domain',
  LOGO_SEARCH: 'Logo Search',
  LEAKED_CREDENTIAL: 'Leaked Credential',
  DARK_WEB_SEARCH_RESULT: 'Dark Web Search Result',
  NEWS_ARTICLE: 'News Article',
} as const;

export const RISK_KINDS: Record<RiskModel['riskable_type'], keyof typeof REST_KINDS> = {
  Vulnerability: 'VULNERABILITY',
  Intelligence: 'INTELLIGENCE',
  'Company Domain': 'COMPANY_DOMAIN',
  'Logo Search': 'LOGO_SEARCH',
  'Leaked Credential': 'LEAKED_CREDENTIAL',
  'Dark Web Search Result': 'DARK_WEB_SEARCH_RESULT',
  'News Article': 'NEWS_ARTICLE',
};

const SORT_KEYS = {
  SEVERITY: 'severity',
  NAME: 'name',
  STATUS: 'status',
  ASSET: 'affectable_name',
  CREATED_AT: 'created_at',
  UPDATED_AT: 'updated_at',
  LAST_SEEN_AT: 'last_seen_at',
  DUE_AT: 'due_at',
} as const;

export function checkTypeOf(row: Pick<RiskModel, 'check_type'>): CheckType {
  return CHECK_TYPES[row.check_type];
}

export function riskFilterQuery(input: RiskFilter | null | undefined): RiskFilterQuery {
  const filter = withoutNulls(input ?? {});
  return {
    ...reachOf(filter),
    search: unlessEmpty(filter.search),
    status: lowerEach(filter.statuses),
    severity: lowerEach(filter.severities),
    check_type: unlessEmpty(filter.checkTypes)?.map((type) => REST_CHECK_TYPES[type]),
    riskable_type: filter.kind && REST_KINDS[filter.kind],
    risk_type_uuid: filter.typeUuid,
    name: unlessEmpty(filter.name),
    affectable_type: lower(filter.assetType),
    affectable_uuid: filter.assetUuid,
    assigned_to: filter.assigneeUuid ?? (filter.onlyUnassigned ? 'none' : undefined),
    person_uuid: filter.personUuid,
    tag_uuid: filter.tagUuid,
    cve: unlessEmpty(filter.cve),
    known_exploited: filter.isKnownExploited,
    unread: filter.isUnread,
    date_from: filter.createdFrom,
    date_to: filter.createdTo,
    updated_since: filter.updatedSince,
    queue: lower(filter.queue),
  };
}

export function riskListQuery(args: {
  filter?: RiskFilter | null;
  sort?: RiskSort | null;
}): RiskFilterQuery & {
  sort_by?: (typeof SORT_KEYS)[keyof typeof SORT_KEYS];
  order_by?: 'asc' | 'desc';
} {
  return { ...riskFilterQuery(args.filter), ...sortQuery(args.sort, SORT_KEYS) };
}
