import { Button, HStack } from '@chakra-ui/react';
import { FileChartColumn, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData, useNavigate } from 'react-router';
import type { ReportsScreenQuery } from '../../__generated__/ReportsScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { EVERY_MINUTE, useRefresh, WHILE_RUNNING } from '../../app/use-refresh';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { Time } from '../../ui/displays';
import { titleCase } from '../../ui/format';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { SecondLine } from '../../ui/table/cells';
import { ChoiceFilter } from '../../ui/table/ChoiceFilter';
import { DataTable } from '../../ui/table/DataTable';
import { Pagination } from '../../ui/table/Pagination';
import { SearchBox } from '../../ui/table/SearchBox';
import { pageVariables, readChoice, readSearch } from '../../ui/table/view';
import { DownloadAction } from './DownloadAction';
import { formatPeriod, REPORT_TYPES, StateBadge } from './labels';
import { NewReportDialog } from './NewReportDialog';
import { ReportsFrame } from './ReportsFrame';

const query = graphql`
  query ReportsScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $filter: ReportFilter
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    reports(filter: $filter, first: $first, page: $page) {
      totalCount
      pageInfo {
        currentPage
        lastPage
      }
      nodes {
        id
        uuid
        title
        type
        periodStart
        periodEnd
        status
        downloadUrl
        isScheduled
        createdAt
        creator {
          name
        }
        company {
          uuid
          name
        }
      }
    }
  }
`;

export const loader = screenLoader<ReportsScreenQuery>(query, ({ url, scope }) => ({
  ...pageVariables(url),
  filter: {
    companyUuid: scope.companyUuid,
    masterOf: scope.organisationUuid,
    search: readSearch(url.searchParams),
    types: readChoice(url, 'type', REPORT_TYPES),
  },
}));

export function Component(): ReactNode {
  const { company, can, path } = useWorkspace();
  const navigate = useNavigate();
  const queryRef = useLoaderData<PreloadedQuery<ReportsScreenQuery>>();
  const { reports } = usePreloadedQuery<ReportsScreenQuery>(query, queryRef);
  const [isCreating, setCreating] = useState(false);
  const rows = reports?.nodes ?? [];
  const isWaiting = rows.some(({ status }) => status === 'QUEUED');
  useRefresh(query, queryRef.variables, isWaiting ? WHILE_RUNNING : EVERY_MINUTE);
  const { search, types } = queryRef.variables.filter ?? {};
  const linkTo = (report: (typeof rows)[number]): string =>
    company
      ? path(`reports/${report.uuid}`)
      : `/company/${report.company?.uuid}/reports/${report.uuid}`;
  const addButton = company && can('reports:create') && (
    <Button size="sm" colorPalette="brand" onClick={() => setCreating(true)}>
      <Plus /> New report
    </Button>
  );
  return (
    <ReportsFrame actions={addButton}>
      <HStack>
        <SearchBox placeholder="Search reports" />
        <ChoiceFilter name="type" label="Type" placeholder="Any type" choices={REPORT_TYPES} />
      </HStack>
      <Panel flush>
        {reports && rows.length > 0 ? (
          <>
            <DataTable
              label="Reports"
              rows={rows}
              onOpen={(report) => void navigate(linkTo(report))}
              columns={[
                {
                  header: 'Report',
                  cell: (report) => (
                    <>
                      <AppLink to={linkTo(report)} fontWeight="medium" truncate>
                        {report.title}
                      </AppLink>
                      <SecondLine>{formatPeriod(report)}</SecondLine>
                    </>
                  ),
                },
                !company && {
                  header: 'Company',
                  width: '18%',
                  cell: (report) => report.company?.name,
                },
                { header: 'Type', width: '28', cell: ({ type }) => titleCase(type) },
                {
                  header: 'Status',
                  width: '28',
                  cell: ({ status }) => <StateBadge state={status} />,
                },
                {
                  header: 'Made',
                  width: '44',
                  cell: ({ createdAt, creator, isScheduled }) => (
                    <>
                      <Time value={createdAt} />
                      <SecondLine>{isScheduled ? 'On a schedule' : creator?.name}</SecondLine>
                    </>
                  ),
                },
                {
                  header: 'Actions',
                  hideHeader: true,
                  width: '14',
                  cell: (report) => <DownloadAction report={report} />,
                },
              ]}
            />
            <Pagination totalCount={reports.totalCount} pageInfo={reports.pageInfo} />
          </>
        ) : (
          <Empty
            icon={<FileChartColumn />}
            title={search || types ? 'No results found.' : 'No reports yet'}
            hint="A report freezes a company's figures as a PDF. One is also made every Monday, for the week before."
          />
        )}
      </Panel>
      {isCreating && company && (
        <NewReportDialog company={company} onClose={() => setCreating(false)} />
      )}
    </ReportsFrame>
  );
}
