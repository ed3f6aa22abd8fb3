import { Button, Grid, HStack } from '@chakra-ui/react';
import { ScanSearch } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { AdminScansScreenQuery } from '../../__generated__/AdminScansScreenQuery.graphql';
import type { RunDrawer_run$key } from '../../__generated__/RunDrawer_run.graphql';
import { screenLoader } from '../../app/screen-loader';
import { Time } from '../../ui/displays';
import { countOf, formatNumber } from '../../ui/format';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { ChoiceFilter } from '../../ui/table/ChoiceFilter';
import { DataTable } from '../../ui/table/DataTable';
import { chosenIn } from '../../ui/table/filters';
import { Pagination } from '../../ui/table/Pagination';
import { SearchBox } from '../../ui/table/SearchBox';
import { readSearch } from '../../ui/table/view';
import { Muted, TwoLines } from '../assets/labels';
import { AdminChecksFrame } from '../checks/AdminChecksFrame';
import { pagingOf } from './paging';
import { RunDrawer } from './RunDrawer';
import { ScannerCard } from './ScannerCard';
import { findingsIn, isUnderWay, ScanState } from './states';
import { useScanRefresh } from './use-scan-refresh';

const query = graphql`
  query AdminScansScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $filter: ScannerRunFilter
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    scanners {
      kind
      ...ScannerCard_scanner
    }
    scannerRuns(filter: $filter, first: $first, page: $page) {
      totalCount
      pageInfo {
        currentPage
        lastPage
      }
      nodes {
        id
        name
        reference
        status
        progress
        targetCount
        scannedCount
        findingCount
        raisedCount
        resolvedCount
        error
        nextAt
        createdAt
        company {
          name
        }
        ...RunDrawer_run
      }
    }
  }
`;

const SCANNERS = ['NMAP', 'NUCLEI', 'TSUNAMI'] as const;
const STATUSES = ['QUEUED', 'RUNNING', 'COMPLETE', 'PARTIAL', 'FAILED', 'CANCELLED'] as const;
const REFRESH_MS = 60_000;

export const loader = screenLoader<AdminScansScreenQuery>(query, ({ url }) => {
  const [scanner] = chosenIn(url.searchParams.get('scanner'), SCANNERS);
  const [status] = chosenIn(url.searchParams.get('status'), STATUSES);
  const search = readSearch(url.searchParams);
  return {
    ...pagingOf(url),
    filter: { scanners: scanner && [scanner], statuses: status && [status], search },
  };
});

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<AdminScansScreenQuery>>();
  const { scanners, scannerRuns: runs } = usePreloadedQuery<AdminScansScreenQuery>(query, queryRef);
  const [opened, setOpened] = useState<RunDrawer_run$key>();
  useScanRefresh(query, queryRef.variables, runs?.nodes.some(isUnderWay) ?? false, REFRESH_MS);
  const isFiltered = Object.values(queryRef.variables.filter ?? {}).some(Boolean);
  return (
    <AdminChecksFrame tab="Vulnerability Scans">
      <Grid templateColumns="repeat(3, minmax(0, 1fr))" gap="4">
        {scanners?.map((scanner) => (
          <ScannerCard key={scanner.kind} scanner={scanner} />
        ))}
      </Grid>
      <HStack>
        <SearchBox placeholder="Company or scan ID" />
        <ChoiceFilter name="scanner" label="Scanner" placeholder="Any scanner" choices={SCANNERS} />
        <ChoiceFilter name="status" label="Status" placeholder="Any status" choices={STATUSES} />
      </HStack>
      <Panel flush>
        {runs && runs.totalCount > 0 ? (
          <>
            <DataTable
              label="Scans"
              rows={runs.nodes}
              onOpen={setOpened}
              columns={[
                {
                  header: 'Scan',
                  width: '44',
                  cell: (run) => <TwoLines first={run.name} second={run.reference} />,
                },
                { header: 'Company', width: '14%', cell: (run) => run.company?.name },
                { header: 'Status', width: '32', cell: (run) => <ScanState scan={run} /> },
                {
                  header: 'Result',
                  cell: (run) => (
                    <TwoLines
                      first={`${formatNumber(run.scannedCount)} of ${countOf(run.targetCount, 'target')}`}
                      second={run.error ?? (run.scannedCount > 0 ? findingsIn(run) : null)}
                    />
                  ),
                },
                { header: 'Started', width: '28', cell: (run) => <Time value={run.createdAt} /> },
                {
                  header: 'Next scan',
                  width: '28',
                  isOptional: true,
                  cell: ({ nextAt }) =>
                    nextAt ? (
                      Date.parse(nextAt) > Date.now() ? (
                        <Time value={nextAt} />
                      ) : (
                        'Due'
                      )
                    ) : (
                      <Muted />
                    ),
                },
                {
                  header: 'Actions',
                  hideHeader: true,
                  width: '20',
                  cell: (run) => (
                    <Button
                      size="2xs"
                      variant="outline"
                      aria-label={`Open ${run.reference}`}
                      onClick={() => setOpened(run)}
                    >
                      Open
                    </Button>
                  ),
                },
              ]}
            />
            <Pagination totalCount={runs.totalCount} pageInfo={runs.pageInfo} />
          </>
        ) : (
          <Empty
            icon={<ScanSearch />}
            title={isFiltered ? 'No results found.' : 'No scanner has run yet'}
            hint="Scans appear here once a company enables scanning in its scope, or runs a discovery scan."
          />
        )}
      </Panel>
      {opened && <RunDrawer run={opened} onClose={() => setOpened(undefined)} />}
    </AdminChecksFrame>
  );
}
