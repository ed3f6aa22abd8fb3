import { Badge } from '@chakra-ui/react';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData, useLocation } from 'react-router';
import type { RiskQueueScreenQuery } from '../../__generated__/RiskQueueScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { formatNumber, titleCase } from '../../ui/format';
import { LinkTabs } from '../../ui/LinkTabs';
import { Empty } from '../../ui/states';
import { chosenIn } from '../../ui/table/filters';
import { tableVariables } from '../../ui/table/view';
import { isNarrowed, riskFilterAt } from './filter';
import { RiskFilters } from './RiskFilters';
import { NoRisks, RisksFrame } from './RisksFrame';
import { RISK_SORT_KEYS, RiskTable } from './RiskTable';

const query = graphql`
  query RiskQueueScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $filter: RiskFilter!
    $sort: RiskSort
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    risks(filter: $filter, sort: $sort, first: $first, page: $page) {
      ...RiskTable_risks
    }
    NEW: risks(filter: { allCompanies: true, queue: NEW }, first: 0) {
      totalCount
    }
    REOPENED: risks(filter: { allCompanies: true, queue: REOPENED }, first: 0) {
      totalCount
    }
    OVERDUE: risks(filter: { allCompanies: true, queue: OVERDUE }, first: 0) {
      totalCount
    }
    MINE: risks(filter: { allCompanies: true, queue: MINE }, first: 0) {
      totalCount
    }
  }
`;

const QUEUES = ['NEW', 'REOPENED', 'OVERDUE', 'MINE'] as const;
const MEANINGS = {
  NEW: 'Risks that were added in the last 7 days, and are still open, appear here.',
  REOPENED: 'Risks that come back after being resolved appear here.',
  OVERDUE: 'Active risks that are past their due date appear here.',
  MINE: 'Active risks that are assigned to you appear here.',
};

export const loader = screenLoader<RiskQueueScreenQuery>(query, ({ url }) => ({
  ...tableVariables(url, RISK_SORT_KEYS),
  filter: {
    ...riskFilterAt(url, {}),
    statuses: null,
    allCompanies: true,
    queue: chosenIn(url.searchParams.get('queue'), QUEUES)[0] ?? 'NEW',
  },
}));

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<RiskQueueScreenQuery>>();
  const { risks, NEW, REOPENED, OVERDUE, MINE } = usePreloadedQuery<RiskQueueScreenQuery>(
    query,
    queryRef,
  );
  const { filter, sort } = queryRef.variables;
  const { pathname } = useLocation();
  const counts = { NEW, REOPENED, OVERDUE, MINE };
  const tabs = QUEUES.map((queue) => {
    const count = counts[queue]?.totalCount ?? 0;
    return {
      to: `${pathname}?queue=${queue.toLowerCase()}`,
      isCurrent: queue === filter.queue,
      label: (
        <>
          {titleCase(queue)}{' '}
          <Badge colorPalette={queue === 'OVERDUE' && count > 0 ? 'critical' : 'gray'}>
            {formatNumber(count)}
          </Badge>
        </>
      ),
    };
  });
  const empty = isNarrowed(filter) ? (
    <NoRisks filter={filter} />
  ) : (
    <Empty
      icon={<CircleCheck />}
      title="Nothing to report."
      hint={MEANINGS[filter.queue ?? 'NEW']}
    />
  );
  return (
    <RisksFrame
      title="Risk Queue"
      description="What needs attention, in every company that you can see."
      filter={filter}
    >
      <LinkTabs label="Queues" tabs={tabs} />
      <RiskFilters withStatus={false} />
      {risks && (
        <RiskTable key={filter.queue} risks={risks} filter={filter} sort={sort} empty={empty} />
      )}
    </RisksFrame>
  );
}
