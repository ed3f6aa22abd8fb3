import { Badge, Button, Text } from '@chakra-ui/react';
import { useEffect, useRef, type ReactNode } from 'react';
import { graphql, useMutation, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData, useRevalidator } from 'react-router';
import type { OperationScreenQuery } from '../../__generated__/OperationScreenQuery.graphql';
import type { OperationScreenStopMutation } from '../../__generated__/OperationScreenStopMutation.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useRefresh } from '../../app/use-refresh';
import { AppLink } from '../../ui/AppLink';
import { formatDateTime, formatNumber, titleCase } from '../../ui/format';
import { announce } from '../../ui/outcome';
import { Panel } from '../../ui/Panel';
import { Screen } from '../../ui/Screen';
import { Empty } from '../../ui/states';
import { ChoiceFilter } from '../../ui/table/ChoiceFilter';
import { DataTable } from '../../ui/table/DataTable';
import { Pagination } from '../../ui/table/Pagination';
import { pageVariables, readChoice } from '../../ui/table/view';
import { toastError, toastSuccess } from '../../ui/toasts';
import { OperationProgress } from './OperationProgress';

const query = graphql`
  query OperationScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $uuid: UUID!
    $outcome: BulkOutcome
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    bulkOperation(uuid: $uuid) {
      id
      summary
      createdAt
      finishedAt
      counts {
        done
        failed
      }
      startedBy {
        name
      }
      ...OperationProgress_operation
    }
    bulkResults(operationUuid: $uuid, outcome: $outcome, first: $first, page: $page) {
      totalCount
      pageInfo {
        currentPage
        lastPage
      }
      nodes {
        id
        companyName
        outcome
        note
        company {
          uuid
        }
      }
    }
  }
`;

const stopMutation = graphql`
  mutation OperationScreenStopMutation($id: ID!) {
    bulkOperationStop(input: { id: $id }) {
      userErrors {
        message
      }
    }
  }
`;

const OUTCOMES = ['DONE', 'SKIPPED', 'FAILED', 'PENDING'] as const;
const PALETTES = { DONE: 'low', SKIPPED: 'medium', FAILED: 'critical', PENDING: 'gray' };
const REFRESH_MS = 1500;
const HISTORY = { label: 'Bulk Operations', to: '/admin/bulk/history' };

export const loader = screenLoader<OperationScreenQuery>(query, ({ url, params }) => ({
  ...pageVariables(url),
  uuid: params.operationUuid ?? '',
  outcome: readChoice(url, 'outcome', OUTCOMES)?.[0],
}));

/** Only for an end that comes while the screen is open. */
function useEndToast(isRunning: boolean, { done = 0, failed = 0 } = {}): void {
  const wasRunning = useRef(isRunning);
  useEffect(() => {
    if (wasRunning.current && !isRunning) {
      if (failed > 0) toastError('Failed to update records');
      else toastSuccess(`${formatNumber(done)} records updated`);
    }
    wasRunning.current = isRunning;
  }, [isRunning, done, failed]);
}

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<OperationScreenQuery>>();
  const { bulkOperation: operation, bulkResults: results } =
    usePreloadedQuery<OperationScreenQuery>(query, queryRef);
  const { revalidate } = useRevalidator();
  const [commit, isStopping] = useMutation<OperationScreenStopMutation>(stopMutation);
  const isRunning = operation?.finishedAt === null;
  useRefresh(query, queryRef.variables, isRunning ? REFRESH_MS : null);
  useEndToast(isRunning, operation?.counts);
  if (!operation || !results) {
    return (
      <Screen title="Bulk operation" trail={[HISTORY]}>
        <Empty title="No Results Found" hint="There is no such operation." />
      </Screen>
    );
  }
  const stop = (): void => {
    commit({
      variables: { id: operation.id },
      ...announce({ failure: 'Could not stop it', onSuccess: () => void revalidate() }),
    });
  };
  const starter = operation.startedBy ? ` by ${operation.startedBy.name}` : '';
  const state = isRunning ? 'It goes on if you leave this page.' : 'It has finished.';
  return (
    <Screen
      title={operation.summary}
      trail={[HISTORY, { label: operation.summary }]}
      description={`Started ${formatDateTime(operation.createdAt)}${starter}. ${state}`}
      actions={
        isRunning && (
          <Button size="sm" variant="outline" loading={isStopping} onClick={stop}>
            Stop
          </Button>
        )
      }
    >
      <Panel>
        <OperationProgress operation={operation} />
      </Panel>
      <ChoiceFilter name="outcome" label="Outcome" placeholder="Any outcome" choices={OUTCOMES} />
      <Panel flush>
        {results.nodes.length > 0 ? (
          <>
            <DataTable
              label="Results"
              rows={results.nodes}
              columns={[
                {
                  header: 'Company',
                  width: '28%',
                  cell: ({ company, companyName }) =>
                    company ? (
                      <AppLink to={`/company/${company.uuid}`} fontWeight="medium">
                        {companyName}
                      </AppLink>
                    ) : (
                      companyName
                    ),
                },
                {
                  header: 'Outcome',
                  width: '28',
                  cell: ({ outcome }) => (
                    <Badge colorPalette={PALETTES[outcome]} variant="surface">
                      {titleCase(outcome)}
                    </Badge>
                  ),
                },
                { header: 'Detail', cell: ({ note }) => <Text whiteSpace="normal">{note}</Text> },
              ]}
            />
            <Pagination totalCount={results.totalCount} pageInfo={results.pageInfo} />
          </>
        ) : (
          <Empty title="No results found." hint="No company has this outcome." />
        )}
      </Panel>
    </Screen>
  );
}
