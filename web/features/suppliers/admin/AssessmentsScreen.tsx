import { Badge, Box, Button, HStack, Text } from '@chakra-ui/react';
import { Truck } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData, useNavigate } from 'react-router';
import type { AssessmentsScreenQuery } from '../../../__generated__/AssessmentsScreenQuery.graphql';
import { screenLoader } from '../../../app/screen-loader';
import { AppLink } from '../../../ui/AppLink';
import { Time } from '../../../ui/displays';
import { countOf, formatNumber } from '../../../ui/format';
import { LinkTabs } from '../../../ui/LinkTabs';
import { Panel } from '../../../ui/Panel';
import { Screen } from '../../../ui/Screen';
import { Empty } from '../../../ui/states';
import { DataTable } from '../../../ui/table/DataTable';
import { Pagination } from '../../../ui/table/Pagination';
import { SearchBox } from '../../../ui/table/SearchBox';
import { readSearch, tableVariables } from '../../../ui/table/view';
import { useAddressFilters } from '../../assets/use-address-filters';
import { GradeCell, SupplierLogo } from '../labels';

const SORT_KEYS = [
  { key: 'DOMAIN', direction: 'ASC' },
  { key: 'SCORE', direction: 'DESC' },
  { key: 'FOLLOWER_COUNT', direction: 'DESC' },
  { key: 'ASSESSED_AT', direction: 'DESC' },
] as const;

const query = graphql`
  query AssessmentsScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $search: String
    $needsAttention: Boolean
    $sort: SupplierAssessmentSort
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    waiting: supplierAssessments(needsAttention: true, first: 0) {
      totalCount
    }
    supplierAssessments(
      search: $search
      needsAttention: $needsAttention
      sort: $sort
      first: $first
      page: $page
    ) {
      totalCount
      pageInfo {
        currentPage
        lastPage
      }
      nodes {
        id
        uuid
        name
        domain
        logo
        status
        isDemo
        threatScore {
          value
          grade
        }
        followerCount
        pendingCount
        disputeCount
        assessedAt
      }
    }
  }
`;

export const loader = screenLoader<AssessmentsScreenQuery>(query, ({ url }) => ({
  ...tableVariables(url, SORT_KEYS),
  search: readSearch(url.searchParams),
  needsAttention: url.searchParams.get('view') === 'waiting',
}));

const pathOf = ({ uuid }: { uuid: string }): string => `/admin/suppliers/${uuid}`;

export function Component(): ReactNode {
  const navigate = useNavigate();
  const queryRef = useLoaderData<PreloadedQuery<AssessmentsScreenQuery>>();
  const { waiting, supplierAssessments: list } = usePreloadedQuery<AssessmentsScreenQuery>(
    query,
    queryRef,
  );
  const { reset } = useAddressFilters('assessments');
  const { search, needsAttention } = queryRef.variables;
  const tabs = [
    { label: 'All', to: '/admin/suppliers', isCurrent: !needsAttention },
    {
      label: `Waiting for you (${formatNumber(waiting?.totalCount ?? 0)})`,
      to: '/admin/suppliers?view=waiting',
      isCurrent: Boolean(needsAttention),
    },
  ];
  return (
    <Screen
      title="Suppliers"
      description="Each domain is assessed once, for every company that follows it."
    >
      <LinkTabs label="Suppliers" tabs={tabs} />
      <HStack>
        <SearchBox placeholder="Search name or domain" />
      </HStack>
      <Panel flush>
        {list && list.totalCount > 0 && (
          <>
            <DataTable
              label="Suppliers"
              rows={list.nodes}
              sortKeys={SORT_KEYS}
              onOpen={(row) => void navigate(pathOf(row))}
              columns={[
                {
                  header: 'Domain',
                  sortKey: 'DOMAIN',
                  cell: (row) => (
                    <HStack gap="3">
                      <SupplierLogo name={row.name ?? row.domain} logo={row.logo} />
                      <Box minW="0">
                        <AppLink to={pathOf(row)} fontWeight="medium" display="block" truncate>
                          {row.domain}
                        </AppLink>
                        <Text color="fg.muted" fontSize="xs" truncate>
                          {[row.name, row.isDemo && 'Demo data'].filter(Boolean).join(' · ')}
                        </Text>
                      </Box>
                    </HStack>
                  ),
                },
                {
                  header: 'Grade',
                  width: '28',
                  cell: ({ status, threatScore }) => (
                    <GradeCell
                      status={status}
                      threatScore={threatScore && { grade: threatScore.grade }}
                    />
                  ),
                },
                {
                  header: 'Score',
                  sortKey: 'SCORE',
                  width: '20',
                  cell: ({ threatScore }) => threatScore?.value ?? '–',
                },
                {
                  header: 'Followers',
                  sortKey: 'FOLLOWER_COUNT',
                  width: '28',
                  cell: ({ followerCount }) => followerCount,
                },
                {
                  header: 'Waiting',
                  width: '48',
                  cell: ({ pendingCount, disputeCount }) => (
                    <HStack gap="1">
                      {Boolean(pendingCount) && (
                        <Badge colorPalette="notice">
                          {countOf(pendingCount ?? 0, 'match', 'matches')}
                        </Badge>
                      )}
                      {Boolean(disputeCount) && (
                        <Badge colorPalette="notice">{countOf(disputeCount ?? 0, 'dispute')}</Badge>
                      )}
                    </HStack>
                  ),
                },
                {
                  header: 'Assessed',
                  sortKey: 'ASSESSED_AT',
                  width: '36',
                  cell: ({ assessedAt }) => (assessedAt ? <Time value={assessedAt} /> : 'Never'),
                },
              ]}
            />
            <Pagination totalCount={list.totalCount} pageInfo={list.pageInfo} />
          </>
        )}
        {!list?.totalCount && search && (
          <Empty title="No results found.">
            <Button size="sm" variant="outline" onClick={reset}>
              Reset
            </Button>
          </Empty>
        )}
        {!list?.totalCount && !search && (
          <Empty
            icon={<Truck />}
            title={needsAttention ? 'Nothing to report.' : 'No items yet'}
            hint={
              needsAttention
                ? 'Disputes, and breaches that match only by name, wait here.'
                : 'A supplier appears here when a company adds it to its scope.'
            }
          />
        )}
      </Panel>
    </Screen>
  );
}
