import { Text } from '@chakra-ui/react';
import { ScanSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData, useNavigate } from 'react-router';
import type { DiscoveryScansScreenQuery } from '../../__generated__/DiscoveryScansScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { formatDateTime, formatNumber } from '../../ui/format';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { DataTable } from '../../ui/table/DataTable';
import { Pagination } from '../../ui/table/Pagination';
import { AssetsFrame } from '../assets/AssetsFrame';
import { Muted } from '../assets/labels';
import { NoCompany } from '../assets/states';
import { pagingOf } from './paging';
import { ScannerBar } from './ScannerBar';
import { needsUpgrade, ScannerUpsell } from './ScannerUpsell';
import { findingsIn, isUnderWay, Remark, ScanState } from './states';
import { useScanRefresh } from './use-scan-refresh';

const query = graphql`
  query DiscoveryScansScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {
      company {
        id
        ...AssetsFrame_company
        licence {
          tier
        }
        scannerSetup(scanner: NMAP) {
          ...ScannerBar_setup
          obstacle
          targetCount
          latestRun {
            status
          }
        }
        scannerRuns(filter: { scanners: [NMAP] }, first: $first, page: $page) {
          totalCount
          pageInfo {
            currentPage
            lastPage
          }
          nodes {
            id
            uuid
            isScheduled
            status
            progress
            targetCount
            scannedCount
            openPortCount
            findingCount
            raisedCount
            resolvedCount
            error
            createdAt
          }
        }
      }
    }
  }
`;

export const loader = screenLoader<DiscoveryScansScreenQuery>(query, ({ url }) => pagingOf(url));

export function Component(): ReactNode {
  const { path } = useWorkspace();
  const navigate = useNavigate();
  const queryRef = useLoaderData<PreloadedQuery<DiscoveryScansScreenQuery>>();
  const company = usePreloadedQuery<DiscoveryScansScreenQuery>(query, queryRef).workspace?.company;
  const [setup, runs] = [company?.scannerSetup, company?.scannerRuns];
  useScanRefresh(query, queryRef.variables, isUnderWay(setup?.latestRun));
  if (!company || !setup || !runs) return <NoCompany />;
  const frame = {
    company,
    title: 'Discovery Scans',
    description:
      'Nmap names the service and version on each open port of your authorised addresses.',
  };
  if (needsUpgrade(company.licence.tier, setup)) {
    return (
      <AssetsFrame {...frame}>
        <ScannerUpsell />
      </AssetsFrame>
    );
  }
  const pathOf = ({ uuid }: { uuid: string }): string => path(`assets/discovery-scans/${uuid}`);
  return (
    <AssetsFrame
      {...frame}
      status={<ScannerBar key={company.id} setup={setup} startLabel="Run discovery scan" />}
    >
      <Panel flush>
        {runs.totalCount > 0 ? (
          <>
            <DataTable
              label="Discovery scans"
              rows={runs.nodes}
              onOpen={(run) => void navigate(pathOf(run))}
              columns={[
                {
                  header: 'Started',
                  width: '48',
                  cell: (run) => (
                    <>
                      <AppLink to={pathOf(run)} fontWeight="medium">
                        {formatDateTime(run.createdAt)}
                      </AppLink>
                      <Remark>{run.isScheduled ? 'On schedule' : 'By hand'}</Remark>
                    </>
                  ),
                },
                { header: 'Status', width: '36', cell: (run) => <ScanState scan={run} /> },
                {
                  header: 'Hosts scanned',
                  width: '28',
                  cell: (run) =>
                    `${formatNumber(run.scannedCount)} of ${formatNumber(run.targetCount)}`,
                },
                {
                  header: 'Open ports',
                  width: '24',
                  cell: (run) =>
                    run.scannedCount > 0 ? formatNumber(run.openPortCount) : <Muted />,
                },
                {
                  header: 'Result',
                  cell: (run) => (
                    <>
                      {run.scannedCount > 0 && <Text>{findingsIn(run)}</Text>}
                      {run.error && <Remark>{run.error}</Remark>}
                    </>
                  ),
                },
              ]}
            />
            <Pagination totalCount={runs.totalCount} pageInfo={runs.pageInfo} />
          </>
        ) : (
          <Empty
            icon={<ScanSearch />}
            title="No discovery scan has run yet"
            hint={
              setup.targetCount > 0
                ? 'Nmap never starts unasked. Run it once, and it repeats on a schedule from then on.'
                : 'No address may be scanned yet. Verify a domain, or have staff authorise a range.'
            }
          />
        )}
      </Panel>
    </AssetsFrame>
  );
}
