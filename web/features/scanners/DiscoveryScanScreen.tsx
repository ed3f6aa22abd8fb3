import { Box, Button, Flex, Heading, HStack, Text } from '@chakra-ui/react';
import { ArrowLeft, Square } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { Link, Navigate, useLoaderData } from 'react-router';
import type { DiscoveryScanScreenQuery } from '../../__generated__/DiscoveryScanScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { countOf, formatDateTime, formatNumber } from '../../ui/format';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { DataTable } from '../../ui/table/DataTable';
import { Pagination } from '../../ui/table/Pagination';
import { SearchBox } from '../../ui/table/SearchBox';
import { readSearch } from '../../ui/table/view';
import { AssetsFrame } from '../assets/AssetsFrame';
import { AssetLink, Muted } from '../assets/labels';
import { pagingOf } from './paging';
import { PortList } from './PortList';
import { findingsIn, isUnderWay, Remark, ScanState } from './states';
import { useScanRefresh } from './use-scan-refresh';
import { useRuns } from './use-runs';

const query = graphql`
  query DiscoveryScanScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $uuid: UUID!
    $search: String
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    scannerRun(uuid: $uuid) {
      id
      name
      status
      progress
      targetCount
      scannedCount
      openPortCount
      createdAt
      company {
        uuid
        ...AssetsFrame_company
      }
      targets(search: $search, first: $first, page: $page) {
        totalCount
        pageInfo {
          currentPage
          lastPage
        }
        nodes {
          id
          status
          progress
          note
          findingCount
          raisedCount
          resolvedCount
          asset {
            uuid
            type
            label
            value
          }
          ports {
            number
            protocol
            service
            product
          }
        }
      }
    }
  }
`;

export const loader = screenLoader<DiscoveryScanScreenQuery>(query, ({ url, params }) => ({
  ...pagingOf(url),
  uuid: params.runUuid ?? '',
  search: readSearch(url.searchParams),
}));

export function Component(): ReactNode {
  const { can, path } = useWorkspace();
  const { cancel, isBusy } = useRuns();
  const queryRef = useLoaderData<PreloadedQuery<DiscoveryScanScreenQuery>>();
  const run = usePreloadedQuery<DiscoveryScanScreenQuery>(query, queryRef).scannerRun;
  useScanRefresh(query, queryRef.variables, isUnderWay(run));
  if (!run?.company || !run.targets) return <Navigate to="/404" replace />;
  const { company, targets } = run;
  return (
    <AssetsFrame
      company={company}
      title="Discovery Scans"
      description="The hosts of one scan, and the ports that were open on each at the time."
      status={false}
    >
      <Flex gap="3" align="center">
        <Button asChild size="sm" variant="ghost" color="fg.muted">
          <Link to={path('assets/discovery-scans', company.uuid)}>
            <ArrowLeft /> All scans
          </Link>
        </Button>
        <Box flex="1" minW="0">
          <HStack gap="3">
            <Heading size="md">{formatDateTime(run.createdAt)}</Heading>
            <ScanState scan={run} />
          </HStack>
          <Text color="fg.muted" fontSize="xs">
            {formatNumber(run.scannedCount)} of {countOf(run.targetCount, 'host')} scanned ·{' '}
            {countOf(run.openPortCount, 'open port')}
          </Text>
        </Box>
        {isUnderWay(run) && can('assets:schedule') && (
          <Button size="sm" variant="outline" disabled={isBusy} onClick={() => cancel(run.id)}>
            <Square /> Cancel scan
          </Button>
        )}
        <SearchBox placeholder="Search hosts and ports" minimum={2} />
      </Flex>
      <Panel flush>
        {targets.totalCount > 0 ? (
          <>
            <DataTable
              label={`Hosts of the ${run.name.toLowerCase()}`}
              rows={targets.nodes}
              columns={[
                {
                  header: 'Host',
                  width: '22%',
                  cell: ({ asset }) => asset && <AssetLink asset={asset} />,
                },
                { header: 'Status', width: '36', cell: (host) => <ScanState scan={host} /> },
                {
                  header: 'Open ports',
                  cell: ({ status, ports, note }) =>
                    status === 'COMPLETE' ? <PortList ports={ports} /> : <Remark>{note}</Remark>,
                },
                {
                  header: 'Findings',
                  width: '44',
                  isOptional: true,
                  cell: (host) => (host.status === 'COMPLETE' ? findingsIn(host) : <Muted />),
                },
              ]}
            />
            <Pagination totalCount={targets.totalCount} pageInfo={targets.pageInfo} />
          </>
        ) : (
          <Empty title="No results found." />
        )}
      </Panel>
    </AssetsFrame>
  );
}
