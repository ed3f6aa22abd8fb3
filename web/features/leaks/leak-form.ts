import type { RiskDrawer_risk$data } from '../../__generated__/RiskDrawer_risk.graphql';
import type { LeakedCredentialCreateInput } from '../../__generated__/useSaveLeakCreateCredentialMutation.graphql';
import type { DarkWebResultCreateInput } from '../../__generated__/useSaveLeakCreateResultMutation.graphql';
import type { Severity, Status } from '../../ui/badges';

/** In place of a domain's id, for an address that is under none of the company's. */
export const PERSONAL_ADDRESS = 'personal';

/** What a breach may hold, in the order in which it is shown. */
export const LISTS = [
  ['passwords', 'Passwords'],
  ['hashes', 'Hashes'],
  ['usernames', 'Usernames'],
  ['names', 'Names'],
  ['phoneNumbers', 'Phone numbers'],
  ['addresses', 'Addresses'],
  ['ipAddresses', 'IP addresses'],
  ['vins', 'VINs'],
] as const;

type Lists = Record<(typeof LISTS)[number][0] | 'sources', readonly string[]>;

export interface LeakValues extends Lists {
  email: string;
  domainId: string;
  breachName: string;
  /** A day in UTC. */
  breachedAt: string;
  isAzure: boolean;
  url: string;
  searchTermId: string;
  sample: string;
}

type Values = LeakValues & {
  status: Status;
  severity: Severity;
  source: string;
  researcherComment: string;
};

export function leakValuesOf(risk: RiskDrawer_risk$data | null | undefined): LeakValues {
  const { leakedCredential: credential, darkWebResult: result } = risk ?? {};
  return {
    email: credential?.email ?? '',
    domainId: credential ? (credential.domain?.id ?? PERSONAL_ADDRESS) : '',
    breachName: credential?.breach.title ?? '',
    breachedAt: credential?.breachedAt?.slice(0, 10) ?? '',
    isAzure: credential?.isAzure ?? false,
    sources: credential?.sources ?? [],
    passwords: credential?.passwords ?? [],
    hashes: credential?.hashes ?? [],
    usernames: credential?.usernames ?? [],
    names: credential?.names ?? [],
    phoneNumbers: credential?.phoneNumbers ?? [],
    addresses: credential?.addresses ?? [],
    ipAddresses: credential?.ipAddresses ?? [],
    vins: credential?.vins ?? [],
    url: result?.url ?? '',
    searchTermId: result?.searchTerm?.id ?? '',
    sample: result?.sample ?? '',
  };
}

export function credentialInput(values: Values): LeakedCredentialCreateInput {
  const { status, severity, researcherComment, email, breachName, isAzure, sources } = values;
  const { domainId, breachedAt: day } = values;
  return {
    ...Object.fromEntries(LISTS.map(([list]) => [list, values[list]])),
    status,
    severity,
    researcherComment,
    email,
    breachName,
    isAzure,
    sources,
    domainId: domainId === PERSONAL_ADDRESS ? null : domainId,
    breachedAt: day ? `${day}T00:00:00Z` : null,
  };
}

export function resultInput(values: Values): DarkWebResultCreateInput {
  const { status, severity, researcherComment, searchTermId, sample } = values;
  return {
    status,
    severity,
    researcherComment,
    searchTermId,
    sample,
    url: values.url.trim(),
    source: values.source.trim() || null,
  };
}
