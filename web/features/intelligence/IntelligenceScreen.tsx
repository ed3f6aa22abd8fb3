import { Heading, SimpleGrid } from '@chakra-ui/react';
import { Drama, EyeOff, KeyRound, Microscope, Newspaper } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData, useLocation } from 'react-router';
import type { IntelligenceScreenQuery } from '../../__generated__/IntelligenceScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { tableVariables } from '../../ui/table/view';
import { Tile } from '../dashboard/Tile';
import { NoLeaks, ProviderStates } from '../leaks/ProviderStates';
import { ACTIVE_STATUSES, riskFilterAt } from '../risks/filter';
import { RiskFilters } from '../risks/RiskFilters';
import { RisksFrame } from '../risks/RisksFrame';
import { RISK_SORT_KEYS, RiskTable } from '../risks/RiskTable';
import { IntelligenceTabs } from './IntelligenceTabs';

const query = graphql`
  query IntelligenceScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $filter: RiskFilter!
    $sort: RiskSort
    $first: Int
    $page: Int
    $active: [RiskStatus!]
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    research: risks(
      filter: {
        companyUuid: $companyUuid
        organisationUuid: $organisationUuid
        statuses: $active
        kind: INTELLIGENCE
      }
      first: 0
    ) {
      totalCount
    }
    credentials: risks(
      filter: {
        companyUuid: $companyUuid
        organisationUuid: $organisationUuid
        statuses: $active
        kind: LEAKED_CREDENTIAL
      }
      first: 0
    ) {
      totalCount
    }
    darkWeb: risks(
      filter: {
        companyUuid: $companyUuid
        organisationUuid: $organisationUuid
        statuses: $active
        kind: DARK_WEB_SEARCH_RESULT
      }
      first: 0
    ) {
      totalCount
    }
    news: risks(
      filter: {
        companyUuid: $companyUuid
        organisationUuid: $organisationUuid
        statuses: $active
        kind: NEWS_ARTICLE
      }
      first: 0
    ) {
      totalCount
    }
    lookAlikes: risks(
      filter: {
        companyUuid: $companyUuid
        organisationUuid: $organisationUuid
        statuses: $active
        kind: COMPANY_DOMAIN
      }
      first: 0
    ) {
      totalCount
    }
    leakProviders(companyUuid: $companyUuid) {
      ...ProviderStates_providers
    }
    risks(filter: $filter, sort: $sort, first: $first, page: $page) {
      ...RiskTable_risks
    }
  }
`;

const KINDS = [
  { kind: 'INTELLIGENCE', label: 'Threat Intel', Icon: Microscope },
  { kind: 'LEAKED_CREDENTIAL', label: 'Leaked Credentials', Icon: KeyRound },
  { kind: 'DARK_WEB_SEARCH_RESULT', label: 'Dark Web', Icon: EyeOff },
  { kind: 'NEWS_ARTICLE', label: 'News', Icon: Newspaper },
  { kind: 'COMPANY_DOMAIN', label: 'Look-alikes', Icon: Drama },
] as const;

function kindAt(search: string): (typeof KINDS)[number] {
  const chosen = new URLSearchParams(search).get('kind')?.toUpperCase();
  return KINDS.find(({ kind }) => kind === chosen) ?? KINDS[0];
}

export const loader = screenLoader<IntelligenceScreenQuery>(query, ({ url, params }) => ({
  ...tableVariables(url, RISK_SORT_KEYS),
  filter: { ...riskFilterAt(url, params), kind: kindAt(url.search).kind },
  active: ACTIVE_STATUSES,
}));

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<IntelligenceScreenQuery>>();
  const { risks, research, credentials, darkWeb, news, lookAlikes, leakProviders } =
    usePreloadedQuery<IntelligenceScreenQuery>(query, queryRef);
  const { pathname, search } = useLocation();
  const { filter, sort } = queryRef.variables;
  const current = kindAt(search);
  const counts = [research, credentials, darkWeb, news, lookAlikes].map(
    (list) => list?.totalCount ?? 0,
  );
  return (
    <RisksFrame
      title="Intelligence"
      description="What is known and said about you beyond your own systems. The counts are of active risks."
      filter={filter}
    >
      <IntelligenceTabs tab="Overview" />
      <SimpleGrid columns={KINDS.length} gap="3">
        {KINDS.map(({ kind, label, Icon }, index) => (
          <Tile
            key={kind}
            icon={<Icon size={18} />}
            label={label}
            count={counts[index] ?? 0}
            to={`${pathname}?kind=${kind.toLowerCase()}`}
            isCurrent={kind === current.kind}
          />
        ))}
      </SimpleGrid>
      <Heading size="md">{current.label}</Heading>
      <ProviderStates providers={leakProviders} filter={filter} />
      <RiskFilters />
      {risks && (
        <RiskTable
          risks={risks}
          filter={filter}
          sort={sort}
          empty={<NoLeaks providers={leakProviders} filter={filter} />}
        />
      )}
    </RisksFrame>
  );
}
