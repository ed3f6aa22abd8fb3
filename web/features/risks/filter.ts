import type { Params } from 'react-router';
import type { RiskFilter } from '../../__generated__/RiskListScreenQuery.graphql';
import { scopeOf, UUID } from '../../app/scope';
import { SEVERITIES, STATUSES, type Status } from '../../ui/badges';
import { titleCase } from '../../ui/format';
import { chosenIn, takeFilters } from '../../ui/table/filters';
import { readSearch } from '../../ui/table/view';

export type { RiskFilter };

export const ACTIVE_STATUSES: Status[] = ['OPEN', 'INVESTIGATING', 'MITIGATING'];
export const CHECK_TYPES = [
  'BRAND_CHECK',
  'OSINT_CHECK',
  'RESEARCH_TEAM',
  'VULNERABILITY_CHECK',
  'DARK_WEB_CHECK',
] as const;
const ASSET_TYPES = ['DOMAIN', 'SUB_DOMAIN', 'IP_ADDRESS', 'PORT'] as const;

/** These narrow a list to one thing, and stay in the address. */
export const NARROWING_PARAMS = [
  'name',
  'risk_type_uuid',
  'affectable_type',
  'affectable_uuid',
  'person_uuid',
  'cve',
  'known_exploited',
];

/** The part of an address that goes along from one view of the same risks to another. */
export function narrowingIn(address: URLSearchParams): [string, string][] {
  return [...address].filter(([param]) => param === 'search' || NARROWING_PARAMS.includes(param));
}

/** The list, the grouped list and the kanban share their filters. Other screens keep their own. */
export function filtersName(pathname: string): string {
  if (/risk-types\/./.test(pathname)) return 'risk-type';
  return /vulnerabilities|risk-queue|intelligence/.exec(pathname)?.[0] ?? 'risks';
}

export function uuidIn(params: URLSearchParams, name: string): string | undefined {
  const value = params.get(name) ?? '';
  return UUID.test(value) ? value : undefined;
}

export function dayIn(params: URLSearchParams, name: string): string | undefined {
  const day = params.get(name) ?? '';
  const isRealDay = /^\d{4}-\d\d-\d\d$/.test(day) && new Date(day).toJSON()?.startsWith(day);
  return isRealDay ? day : undefined;
}

/** Active ones, until someone chooses. `all` is the empty list. */
export function chosenStatuses(kept: URLSearchParams): Status[] {
  return kept.has('status') ? chosenIn(kept.get('status'), STATUSES) : ACTIVE_STATUSES;
}

/** For a loader: the filter that the address and the kept filters describe together. */
export function riskFilterAt(url: URL, params: Params): RiskFilter {
  const kept = takeFilters(url, filtersName(url.pathname));
  const address = url.searchParams;
  const name = address.get('name')?.slice(0, 255) || undefined;
  return {
    ...scopeOf(params),
    search: readSearch(address),
    name,
    // A group is all risks of one name, even if they are not all of one type.
    typeUuid: name ? undefined : (params.riskTypeUuid ?? uuidIn(address, 'risk_type_uuid')),
    kind: url.pathname.includes('vulnerabilities') ? 'VULNERABILITY' : undefined,
    personUuid: params.personUuid ?? uuidIn(address, 'person_uuid'),
    assetType: chosenIn(address.get('affectable_type'), ASSET_TYPES)[0],
    assetUuid: uuidIn(address, 'affectable_uuid'),
    cve: /^CVE-\d{4}-\d{4,19}$/i.exec(address.get('cve') ?? '')?.[0],
    isKnownExploited: address.get('known_exploited') === 'true' || undefined,
    statuses: chosenStatuses(kept),
    severities: chosenIn(kept.get('severity'), SEVERITIES),
    checkTypes: chosenIn(kept.get('check_type'), CHECK_TYPES),
    assigneeUuid: uuidIn(kept, 'assigned_to'),
    onlyUnassigned: kept.get('assigned_to') === 'none' || undefined,
    isUnread: ['true', '1'].includes(kept.get('unread') ?? '') || undefined,
    createdFrom: dayIn(kept, 'date_from'),
    createdTo: dayIn(kept, 'date_to'),
  };
}

/** The same filter, as the CSV export takes it. */
export function exportQuery(filter: RiskFilter): URLSearchParams {
  const fields = {
    company_uuid: filter.companyUuid,
    organisation_uuid: filter.organisationUuid,
    all_companies: filter.allCompanies,
    queue: filter.queue?.toLowerCase(),
    search: filter.search,
    name: filter.name,
    risk_type_uuid: filter.typeUuid,
    riskable_type: filter.kind && titleCase(filter.kind),
    person_uuid: filter.personUuid,
    affectable_type: filter.assetType?.toLowerCase(),
    affectable_uuid: filter.assetUuid,
    cve: filter.cve,
    known_exploited: filter.isKnownExploited,
    status: filter.statuses?.join().toLowerCase(),
    severity: filter.severities?.join().toLowerCase(),
    check_type: filter.checkTypes?.map(titleCase).join(),
    assigned_to: filter.onlyUnassigned ? 'none' : filter.assigneeUuid,
    unread: filter.isUnread,
    date_from: filter.createdFrom,
    date_to: filter.createdTo,
  };
  return new URLSearchParams(
    Object.entries(fields).flatMap(([name, value]) => (value ? [[name, String(value)]] : [])),
  );
}

/** Whether anything but the default could be hiding risks. */
export function isNarrowed(filter: RiskFilter): boolean {
  const query = exportQuery(filter);
  const hasOwnStatuses = query.has('status') && filter.statuses?.join() !== ACTIVE_STATUSES.join();
  const narrowing = [
    'search',
    'severity',
    'check_type',
    'assigned_to',
    'unread',
    'date_from',
    'date_to',
    'affectable_type',
    'affectable_uuid',
    'cve',
    'known_exploited',
  ];
  return hasOwnStatuses || narrowing.some((name) => query.has(name));
}
