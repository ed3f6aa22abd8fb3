import { Button } from '@chakra-ui/react';
import { PlugZap, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { Link, Navigate, useLoaderData } from 'react-router';
import type { LeaksScreenQuery } from '../../__generated__/LeaksScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { LinkTabs } from '../../ui/LinkTabs';
import { Empty } from '../../ui/states';
import { tableVariables } from '../../ui/table/view';
import { isNarrowed, riskFilterAt } from '../risks/filter';
import { RiskFilters } from '../risks/RiskFilters';
import { NoRisks, RisksFrame } from '../risks/RisksFrame';
import { RISK_SORT_KEYS, RiskTable } from '../risks/RiskTable';
import { ProviderStates } from './ProviderStates';

const TABS = [
  {
    screen: 'dark-web/credentials',
    label: 'Leaked Credentials',
    kind: 'LEAKED_CREDENTIAL',
    check: 'LEAKED_CREDENTIALS',
  },
  {
    screen: 'dark-web/results',
    label: 'Search Results',
    kind: 'DARK_WEB_SEARCH_RESULT',
    check: 'DARK_WEB_SEARCH',
  },
] as const;

const query = graphql`
  query LeaksScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $filter: RiskFilter!
    $sort: RiskSort
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    leakProviders(companyUuid: $companyUuid) {
      check
      state
      ...ProviderStates_providers
    }
    risks(filter: $filter, sort: $sort, first: $first, page: $page) {
      ...RiskTable_risks
    }
  }
`;

export const loader = screenLoader<LeaksScreenQuery>(query, ({ url, params }) => ({
  ...tableVariables(url, RISK_SORT_KEYS),
  filter: {
    ...riskFilterAt(url, params),
    kind: (TABS.find(({ screen }) => url.pathname.includes(screen)) ?? TABS[0]).kind,
  },
}));

/** An empty list is good news only if something has looked. */
function NoLeaks({ states }: { states: string[] }): ReactNode {
  const { viewer } = useWorkspace();
  const setUp = states.filter((state) => state !== 'NOT_CONFIGURED');
  if (setUp.length > 0 && setUp.every((state) => state === 'COMPLETE'))
    return (
      <Empty
        icon={<ShieldCheck />}
        title="No Unresolved Risks"
        hint="Each source that is set up has searched, and nothing is left open."
      />
    );
  if (setUp.length > 0)
    return (
      <Empty
        icon={<PlugZap />}
        title="Not fully searched"
        hint="An empty list does not yet mean that you are clean. Each source says why, above."
      />
    );
  return (
    <Empty
      icon={<PlugZap />}
      title="Source not configured"
      hint="Nothing is looking for your leaks, so an empty list does not mean that you are clean. Staff can turn a source on, or you can import a provider's export."
    >
      {viewer.isAdmin && (
        <Button asChild size="sm" variant="outline">
          <Link to="/admin/checks/external-search">Set up a source</Link>
        </Button>
      )}
    </Empty>
  );
}

export function Component(): ReactNode {
  const { path, singleCompany } = useWorkspace();
  const queryRef = useLoaderData<PreloadedQuery<LeaksScreenQuery>>();
  const { leakProviders, risks } = usePreloadedQuery<LeaksScreenQuery>(query, queryRef);
  const { filter, sort } = queryRef.variables;
  if (!risks) return <Navigate to="/404" replace />;
  const current = TABS.find(({ kind }) => kind === filter.kind) ?? TABS[0];
  const providers =
    (singleCompany && leakProviders?.filter(({ check }) => check === current.check)) ?? [];
  const tabs = TABS.map((tab) => ({
    to: path(tab.screen),
    label: tab.label,
    isCurrent: tab === current,
  }));
  const empty =
    isNarrowed(filter) || providers.length === 0 ? (
      <NoRisks filter={filter} />
    ) : (
      <NoLeaks states={providers.map(({ state }) => state)} />
    );
  return (
    <RisksFrame
      title="Dark Web"
      description="Your addresses in breaches and stealer logs, and your terms in pastes and hidden sites."
      filter={filter}
    >
      <LinkTabs label="Kinds of leak" tabs={tabs} />
      {providers.length > 0 && <ProviderStates providers={providers} />}
      <RiskFilters />
      <RiskTable risks={risks} filter={filter} sort={sort} empty={empty} />
    </RisksFrame>
  );
}
