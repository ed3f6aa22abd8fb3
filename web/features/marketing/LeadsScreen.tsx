import { Button, HStack, Text } from '@chakra-ui/react';
import { Download, Megaphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { Link, useLoaderData, useNavigate } from 'react-router';
import type { LeadsScreenQuery } from '../../__generated__/LeadsScreenQuery.graphql';
import { downloadFile } from '../../app/files';
import { screenLoader } from '../../app/screen-loader';
import { EVERY_MINUTE, useRefresh } from '../../app/use-refresh';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { ScoreBadge } from '../../ui/badges';
import { Time } from '../../ui/displays';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { SecondLine } from '../../ui/table/cells';
import { ChoiceFilter } from '../../ui/table/ChoiceFilter';
import { DataTable } from '../../ui/table/DataTable';
import { Pagination } from '../../ui/table/Pagination';
import { SearchBox } from '../../ui/table/SearchBox';
import { readChoice, readSearch, tableVariables } from '../../ui/table/view';
import { TabbedScreen } from '../../ui/TabbedScreen';
import { LEAD_STATUSES, LeadStatusBadge, marketingTabs } from './labels';

const query = graphql`
  query LeadsScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $filter: LeadFilter
    $sort: LeadSort
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    leads(filter: $filter, sort: $sort, first: $first, page: $page) {
      totalCount
      pageInfo {
        currentPage
        lastPage
      }
      nodes {
        id
        uuid
        name
        email
        companyName
        domain
        status
        createdAt
        rating {
          value
          grade
        }
        form {
          name
        }
      }
    }
  }
`;

const SORT_KEYS = [
  { key: 'CREATED_AT', direction: 'DESC' },
  { key: 'NAME', direction: 'ASC' },
  { key: 'COMPANY_NAME', direction: 'ASC' },
] as const;

export const loader = screenLoader<LeadsScreenQuery>(query, ({ url, scope }) => ({
  ...tableVariables(url, SORT_KEYS),
  filter: {
    companyUuid: scope.companyUuid,
    search: readSearch(url.searchParams),
    statuses: readChoice(url, 'status', LEAD_STATUSES),
  },
}));

export function Component(): ReactNode {
  const workspace = useWorkspace();
  const { path } = workspace;
  const navigate = useNavigate();
  const queryRef = useLoaderData<PreloadedQuery<LeadsScreenQuery>>();
  const { leads } = usePreloadedQuery<LeadsScreenQuery>(query, queryRef);
  useRefresh(query, queryRef.variables, EVERY_MINUTE);
  const { companyUuid, search, statuses } = queryRef.variables.filter ?? {};
  const listed = new URLSearchParams({
    company_uuid: companyUuid ?? '',
    search: search ?? '',
    status: statuses?.join().toLowerCase() ?? '',
  });
  const exportButton = (
    <Button size="sm" variant="outline" onClick={() => void downloadFile('/v1/leads/csv', listed)}>
      <Download /> Export CSV
    </Button>
  );
  return (
    <TabbedScreen title="Marketing" tabs={marketingTabs(workspace)} actions={exportButton}>
      <HStack>
        <SearchBox placeholder="Search leads" />
        <ChoiceFilter
          name="status"
          label="Status"
          placeholder="Any status"
          choices={LEAD_STATUSES}
        />
      </HStack>
      <Panel flush>
        {leads && leads.nodes.length > 0 ? (
          <>
            <DataTable
              label="Leads"
              rows={leads.nodes}
              sortKeys={SORT_KEYS}
              onOpen={({ uuid }) => void navigate(path(`marketing/leads/${uuid}`))}
              columns={[
                {
                  header: 'Lead',
                  sortKey: 'NAME',
                  cell: ({ uuid, name, email }) => (
                    <>
                      <AppLink to={path(`marketing/leads/${uuid}`)} fontWeight="medium" truncate>
                        {name}
                      </AppLink>
                      <SecondLine>{email}</SecondLine>
                    </>
                  ),
                },
                {
                  header: 'Company',
                  sortKey: 'COMPANY_NAME',
                  cell: ({ companyName, domain }) => (
                    <>
                      <Text truncate>{companyName}</Text>
                      <SecondLine>{domain}</SecondLine>
                    </>
                  ),
                },
                {
                  header: 'Risk preview',
                  width: '32',
                  cell: ({ rating }) => <ScoreBadge score={rating} />,
                },
                {
                  header: 'Status',
                  width: '28',
                  cell: ({ status }) => <LeadStatusBadge status={status} />,
                },
                {
                  header: 'Form',
                  width: '16%',
                  isOptional: true,
                  cell: ({ form }) => <Text truncate>{form?.name}</Text>,
                },
                {
                  header: 'Received',
                  sortKey: 'CREATED_AT',
                  width: '36',
                  cell: ({ createdAt }) => <Time value={createdAt} />,
                },
              ]}
            />
            <Pagination totalCount={leads.totalCount} pageInfo={leads.pageInfo} />
          </>
        ) : (
          <Empty
            icon={<Megaphone />}
            title={search || statuses ? 'No results found.' : 'No leads yet'}
            hint="Put a form on your site. Whoever fills it in appears here, with a first look at their domain."
          >
            <Button asChild size="sm" variant="outline">
              <Link to={path('marketing/forms')}>Go to forms</Link>
            </Button>
          </Empty>
        )}
      </Panel>
    </TabbedScreen>
  );
}
