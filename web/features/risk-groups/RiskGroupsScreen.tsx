import { Badge, HStack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData, useNavigate, useSearchParams } from 'react-router';
import type { RiskGroupsScreenQuery } from '../../__generated__/RiskGroupsScreenQuery.graphql';
import { NewRows } from '../../app/live/NewRows';
import { screenLoader } from '../../app/screen-loader';
import { AppLink } from '../../ui/AppLink';
import { SeverityBreakdown, StatusLabel } from '../../ui/badges';
import { Time } from '../../ui/displays';
import { formatNumber } from '../../ui/format';
import { Panel } from '../../ui/Panel';
import { DataTable } from '../../ui/table/DataTable';
import { tableVariables } from '../../ui/table/view';
import { LockedBadge } from '../free-licence/LockedBadge';
import { ListEnd } from '../free-licence/Unlisted';
import { GuardedBadge } from '../people/labels';
import { narrowingIn, riskFilterAt } from '../risks/filter';
import { useRiskPaths } from '../risks/paths';
import { RiskFilters, useRiskFilters } from '../risks/RiskFilters';
import { NoRisks, RisksFrame, ViewTabs } from '../risks/RisksFrame';

const query = graphql`
  query RiskGroupsScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $personUuid: UUID
    $filter: RiskFilter!
    $sort: RiskGroupSort
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    ...useProfile_query
    riskGroups(filter: $filter, sort: $sort, first: $first, page: $page) {
      __id
      totalCount
      unlistedCount
      pageInfo {
        currentPage
        lastPage
      }
      nodes {
        id
        name
        status
        riskCount
        unreadCount
        isGuarded
        isLocked
        latestRiskAt
        type {
          uuid
          name
        }
        severityCounts {
          critical
          high
          medium
          low
          informational
        }
      }
    }
  }
`;

const SORT_KEYS = [
  { key: 'SEVERITY_COUNTS', direction: 'DESC' },
  { key: 'NAME', direction: 'ASC' },
  { key: 'RISK_COUNT', direction: 'DESC' },
  { key: 'LATEST_RISK_AT', direction: 'DESC' },
] as const;

export const loader = screenLoader<RiskGroupsScreenQuery>(query, ({ url, params }) => ({
  personUuid: params.personUuid,
  ...tableVariables(url, SORT_KEYS),
  filter: riskFilterAt(url, params),
}));

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<RiskGroupsScreenQuery>>();
  const data = usePreloadedQuery<RiskGroupsScreenQuery>(query, queryRef);
  const { riskGroups: groups } = data;
  const { filter } = queryRef.variables;
  const paths = useRiskPaths();
  const navigate = useNavigate();
  // A group's own list opens under the same filters, so that it holds as many as its row says.
  const filters = new URLSearchParams([
    ...new URLSearchParams(useRiskFilters().asQuery()),
    ...narrowingIn(useSearchParams()[0]),
  ]).toString();
  return (
    <RisksFrame profile={data} filter={filter}>
      <ViewTabs />
      <RiskFilters />
      {groups && <NewRows list={groups} type="RISK" nouns={['group', 'groups']} />}
      <Panel flush>
        {groups?.totalCount ? (
          <>
            <DataTable
              label="Risks by name"
              rows={groups.nodes}
              sortKeys={SORT_KEYS}
              onOpen={(group) => void navigate(paths.group(group, filters))}
              columns={[
                {
                  header: 'Risk',
                  sortKey: 'NAME',
                  cell: (group) => (
                    <HStack>
                      <AppLink
                        truncate
                        to={paths.group(group, filters)}
                        title={group.name}
                        fontWeight="medium"
                      >
                        {group.name}
                      </AppLink>
                      {group.isGuarded && <GuardedBadge />}
                      {group.isLocked && <LockedBadge />}
                    </HStack>
                  ),
                },
                {
                  header: 'Severity',
                  sortKey: 'SEVERITY_COUNTS',
                  width: '44',
                  cell: (group) => <SeverityBreakdown counts={group.severityCounts} />,
                },
                {
                  header: 'Records',
                  sortKey: 'RISK_COUNT',
                  width: '40',
                  cell: ({ riskCount, unreadCount }) => (
                    <HStack>
                      {formatNumber(riskCount)}
                      {unreadCount > 0 && (
                        <Badge colorPalette="informational">
                          {formatNumber(unreadCount)} unread
                        </Badge>
                      )}
                    </HStack>
                  ),
                },
                {
                  header: 'Type',
                  width: '44',
                  isOptional: true,
                  cell: (group) => (
                    <Text color="fg.muted" truncate>
                      {group.type?.name}
                    </Text>
                  ),
                },
                {
                  header: 'Status',
                  width: '32',
                  cell: (group) => <StatusLabel status={group.status} />,
                },
                {
                  header: 'Latest Risk',
                  sortKey: 'LATEST_RISK_AT',
                  width: '36',
                  cell: (group) => <Time value={group.latestRiskAt} />,
                },
              ]}
            />
            <ListEnd list={groups} noun="group" />
          </>
        ) : (
          <NoRisks filter={filter} />
        )}
      </Panel>
    </RisksFrame>
  );
}
