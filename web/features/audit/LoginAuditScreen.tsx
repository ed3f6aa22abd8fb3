import { Badge, HStack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { LoginAuditScreenQuery } from '../../__generated__/LoginAuditScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { Time } from '../../ui/displays';
import { FilterMenu } from '../../ui/menus';
import { Panel } from '../../ui/Panel';
import { SecondLine } from '../../ui/table/cells';
import { DataTable } from '../../ui/table/DataTable';
import { chosenIn, useFilters } from '../../ui/table/filters';
import { Pagination } from '../../ui/table/Pagination';
import { SearchBox } from '../../ui/table/SearchBox';
import { useAddressChange } from '../../ui/table/use-address';
import { pageVariables } from '../../ui/table/view';
import { methodOf } from '../single-sign-on/providers';
import { LogsFrame, useSpansCompanies } from './LogsFrame';
import { DayRange, ExportButton, NothingFound, trailFilter } from './trail';

const query = graphql`
  query LoginAuditScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $filter: LoginAuditFilter!
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    signInProviders {
      key
      label
      isEnabled
    }
    loginAudits(filter: $filter, first: $first, page: $page) {
      totalCount
      pageInfo {
        currentPage
        lastPage
      }
      nodes {
        id
        email
        outcome
        reason
        provider
        browser
        userName
        companyName
        ipAddress
        createdAt
      }
    }
  }
`;

const OUTCOMES = ['SUCCEEDED', 'FAILED', 'CHALLENGED', 'LOCKED_OUT', 'ENDED'] as const;
const BADGES = {
  SUCCEEDED: { label: 'Logged in', palette: 'low' },
  FAILED: { label: 'Failed', palette: 'high' },
  CHALLENGED: { label: 'Code asked', palette: 'informational' },
  LOCKED_OUT: { label: 'Locked out', palette: 'critical' },
  ENDED: { label: 'Logged out', palette: 'gray' },
};

export const loader = screenLoader<LoginAuditScreenQuery>(query, ({ url, scope }) => {
  const outcomes = chosenIn(url.searchParams.get('outcome'), OUTCOMES);
  const filter = {
    ...trailFilter(url, scope, 'login-audit'),
    outcomes: outcomes.length > 0 ? outcomes : null,
  };
  return { ...pageVariables(url), filter };
});

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<LoginAuditScreenQuery>>();
  const { loginAudits: logins, signInProviders } = usePreloadedQuery<LoginAuditScreenQuery>(
    query,
    queryRef,
  );
  const { filter } = queryRef.variables;
  const filters = useFilters('login-audit');
  const changeAddress = useAddressChange();
  const spansCompanies = useSpansCompanies();
  const more = { outcome: filter.outcomes?.join().toLowerCase() };
  return (
    <LogsFrame
      page="Login Audit"
      actions={<ExportButton path="/v1/login-audits/csv" filter={filter} more={more} />}
    >
      <HStack gap="3" wrap="wrap">
        <SearchBox placeholder="Search name, email or address" />
        <FilterMenu
          label="Outcome"
          options={OUTCOMES.map((value) => ({ value, label: BADGES[value].label }))}
          chosen={filter.outcomes ?? []}
          onChange={(chosen) => changeAddress({ outcome: chosen.join().toLowerCase() || null })}
        />
        <DayRange filters={filters} />
      </HStack>
      <Panel flush>
        {logins?.totalCount ? (
          <>
            <DataTable
              label="Login Audit"
              rows={logins.nodes}
              columns={[
                {
                  header: 'Outcome',
                  width: '32',
                  cell: ({ outcome }) => (
                    <Badge colorPalette={BADGES[outcome].palette}>{BADGES[outcome].label}</Badge>
                  ),
                },
                {
                  header: 'Account',
                  cell: (row) => (
                    <>
                      <Text truncate>{row.email}</Text>
                      <SecondLine>
                        {[row.userName, spansCompanies && row.companyName]
                          .filter(Boolean)
                          .join(' · ')}
                      </SecondLine>
                    </>
                  ),
                },
                {
                  header: 'Method',
                  width: '44',
                  cell: (row) => (
                    <>
                      {methodOf(row.provider, signInProviders ?? [])}
                      <SecondLine>{row.reason}</SecondLine>
                    </>
                  ),
                },
                {
                  header: 'From',
                  width: '48',
                  cell: (row) => (
                    <>
                      {row.ipAddress}
                      <SecondLine>{row.browser}</SecondLine>
                    </>
                  ),
                },
                { header: 'Time', width: '36', cell: (row) => <Time value={row.createdAt} /> },
              ]}
            />
            <Pagination totalCount={logins.totalCount} pageInfo={logins.pageInfo} />
          </>
        ) : (
          <NothingFound onReset={() => filters.reset('outcome')} />
        )}
      </Panel>
    </LogsFrame>
  );
}
