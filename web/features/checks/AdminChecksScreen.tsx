import { Badge, Button, HStack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { AdminChecksScreenQuery } from '../../__generated__/AdminChecksScreenQuery.graphql';
import type { CheckDrawer_check$key } from '../../__generated__/CheckDrawer_check.graphql';
import { screenLoader } from '../../app/screen-loader';
import { EVERY_MINUTE, useRefresh } from '../../app/use-refresh';
import { useWorkspace } from '../../app/workspace';
import { formatNumber, titleCase } from '../../ui/format';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { DataTable } from '../../ui/table/DataTable';
import { Pagination } from '../../ui/table/Pagination';
import { SearchBox } from '../../ui/table/SearchBox';
import { readSearch, tableVariables } from '../../ui/table/view';
import { AdminChecksFrame } from './AdminChecksFrame';
import { CheckDrawer } from './CheckDrawer';
import { ProBadge, RunStatusLabel, scheduleLabel, TimeOrNever } from './labels';

const query = graphql`
  query AdminChecksScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $search: String
    $sort: CheckSort
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    checks(search: $search, sort: $sort, first: $first, page: $page) {
      totalCount
      pageInfo {
        currentPage
        lastPage
      }
      nodes {
        id
        name
        description
        type
        frequency
        maxTargetsPerRun
        isPro
        isVisibleToCustomers
        status
        lastCheckedAt
        ...CheckDrawer_check
      }
    }
  }
`;

const SORT_KEYS = [
  { key: 'POSITION', direction: 'ASC' },
  { key: 'NAME', direction: 'ASC' },
  { key: 'FREQUENCY', direction: 'ASC' },
] as const;

export const loader = screenLoader<AdminChecksScreenQuery>(query, ({ url }) => ({
  ...tableVariables(url, SORT_KEYS),
  search: readSearch(url.searchParams),
}));

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<AdminChecksScreenQuery>>();
  const { checks } = usePreloadedQuery<AdminChecksScreenQuery>(query, queryRef);
  const action = useWorkspace().can('checks:update') ? 'Edit' : 'View';
  const [opened, setOpened] = useState<CheckDrawer_check$key>();
  useRefresh(query, queryRef.variables, EVERY_MINUTE);
  return (
    <AdminChecksFrame tab="Checks">
      <HStack justify="space-between" gap="4">
        <SearchBox placeholder="Search checks" />
        <Text color="fg.muted">What is set here holds for every company.</Text>
      </HStack>
      <Panel flush>
        {checks && checks.nodes.length > 0 ? (
          <>
            <DataTable
              label="Checks"
              rows={checks.nodes}
              sortKeys={SORT_KEYS}
              onOpen={setOpened}
              columns={[
                {
                  header: 'Name',
                  sortKey: 'NAME',
                  cell: (check) => (
                    <>
                      <HStack>
                        <Text fontWeight="medium" truncate>
                          {check.name}
                        </Text>
                        {check.isPro && <ProBadge />}
                        {!check.isVisibleToCustomers && (
                          <Badge
                            variant="surface"
                            colorPalette="unset"
                            title="Customers do not see it"
                          >
                            Hidden
                          </Badge>
                        )}
                      </HStack>
                      <Text color="fg.muted" fontSize="xs" truncate title={check.description}>
                        {check.description}
                      </Text>
                    </>
                  ),
                },
                {
                  header: 'Type',
                  width: '40',
                  isOptional: true,
                  cell: ({ type }) => titleCase(type),
                },
                {
                  header: 'Status',
                  width: '28',
                  cell: ({ status }) => <RunStatusLabel status={status} />,
                },
                {
                  header: 'Frequency',
                  sortKey: 'FREQUENCY',
                  width: '32',
                  cell: ({ frequency }) => scheduleLabel(frequency),
                },
                {
                  header: 'Max targets',
                  width: '24',
                  cell: (check) => formatNumber(check.maxTargetsPerRun),
                },
                {
                  header: 'Last checked',
                  width: '36',
                  cell: (check) => <TimeOrNever value={check.lastCheckedAt} />,
                },
                {
                  header: 'Actions',
                  hideHeader: true,
                  width: '20',
                  cell: (check) => (
                    <Button
                      size="2xs"
                      variant="outline"
                      aria-label={`${action} ${check.name}`}
                      onClick={() => setOpened(check)}
                    >
                      {action}
                    </Button>
                  ),
                },
              ]}
            />
            <Pagination totalCount={checks.totalCount} pageInfo={checks.pageInfo} />
          </>
        ) : (
          <Empty title="No results found." hint="No check has that in its name or description." />
        )}
      </Panel>
      {opened && <CheckDrawer check={opened} onClose={() => setOpened(undefined)} />}
    </AdminChecksFrame>
  );
}
