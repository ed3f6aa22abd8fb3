import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData, useNavigate } from 'react-router';
import type { HistoryScreenQuery } from '../../__generated__/HistoryScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useRefresh, WHILE_RUNNING } from '../../app/use-refresh';
import { AppLink } from '../../ui/AppLink';
import { Time } from '../../ui/displays';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { DataTable } from '../../ui/table/DataTable';
import { Pagination } from '../../ui/table/Pagination';
import { pageVariables } from '../../ui/table/view';
import { BulkFrame } from './BulkFrame';
import { OperationProgress } from './OperationProgress';

const query = graphql`
  query HistoryScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    bulkOperations(first: $first, page: $page) {
      totalCount
      pageInfo {
        currentPage
        lastPage
      }
      nodes {
        id
        uuid
        summary
        createdAt
        finishedAt
        startedBy {
          name
        }
        ...OperationProgress_operation
      }
    }
  }
`;

export const loader = screenLoader<HistoryScreenQuery>(query, ({ url }) => pageVariables(url));

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<HistoryScreenQuery>>();
  const { bulkOperations: operations } = usePreloadedQuery<HistoryScreenQuery>(query, queryRef);
  const navigate = useNavigate();
  const rows = operations?.nodes ?? [];
  useRefresh(query, queryRef.variables, rows.some((row) => !row.finishedAt) ? WHILE_RUNNING : null);
  return (
    <BulkFrame>
      <Panel flush>
        {operations && rows.length > 0 ? (
          <>
            <DataTable
              label="Bulk operations"
              rows={rows}
              onOpen={({ uuid }) => void navigate(`/admin/bulk/${uuid}`)}
              columns={[
                {
                  header: 'Operation',
                  cell: ({ uuid, summary }) => (
                    <AppLink to={`/admin/bulk/${uuid}`} fontWeight="medium">
                      {summary}
                    </AppLink>
                  ),
                },
                {
                  header: 'Companies',
                  width: '26%',
                  cell: (row) => <OperationProgress operation={row} />,
                },
                { header: 'Started by', width: '18%', cell: ({ startedBy }) => startedBy?.name },
                { header: 'Started', width: '36', cell: (row) => <Time value={row.createdAt} /> },
              ]}
            />
            <Pagination totalCount={operations.totalCount} pageInfo={operations.pageInfo} />
          </>
        ) : (
          <Empty
            title="No items yet"
            hint="Each operation is kept here, with its result for every company."
          />
        )}
      </Panel>
    </BulkFrame>
  );
}
