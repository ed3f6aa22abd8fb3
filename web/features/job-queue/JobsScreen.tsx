import { Button, Text } from '@chakra-ui/react';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, useMutation, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData, useRevalidator } from 'react-router';
import type { JobsScreenQuery } from '../../__generated__/JobsScreenQuery.graphql';
import type { JobsScreenRetryMutation } from '../../__generated__/JobsScreenRetryMutation.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useRefresh, WHILE_RUNNING } from '../../app/use-refresh';
import { useWorkspace } from '../../app/workspace';
import { Time } from '../../ui/displays';
import { countOf, formatNumber, titleCase } from '../../ui/format';
import { announce } from '../../ui/outcome';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { SecondLine } from '../../ui/table/cells';
import { DataTable } from '../../ui/table/DataTable';
import { Pagination } from '../../ui/table/Pagination';
import { pageVariables } from '../../ui/table/view';
import { AdminSettingsFrame } from '../settings/AdminSettingsFrame';

const query = graphql`
  query JobsScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    jobBacklog {
      id
      name
      waiting
      running
      failed
      completed
      waitingSince
    }
    failedJobs(first: $first, page: $page) {
      totalCount
      pageInfo {
        currentPage
        lastPage
      }
      nodes {
        id
        name
        attempts
        error
        retryObstacle
        failedAt
        company {
          name
        }
      }
    }
  }
`;

const retryMutation = graphql`
  mutation JobsScreenRetryMutation($ids: [ID!]!) {
    failedJobRetry(input: { ids: $ids }) {
      userErrors {
        message
      }
    }
  }
`;

export const loader = screenLoader<JobsScreenQuery>(query, ({ url }) => pageVariables(url));

function jobLabel(name: string): string {
  return titleCase(name.replaceAll('-', '_'));
}

function Count({ value, color }: { value: number; color?: string }): ReactNode {
  return <Text color={value === 0 ? 'fg.muted' : color}>{formatNumber(value)}</Text>;
}

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<JobsScreenQuery>>();
  const { jobBacklog, failedJobs } = usePreloadedQuery<JobsScreenQuery>(query, queryRef);
  const mayRetry = useWorkspace().can('settings:update');
  const { revalidate } = useRevalidator();
  const [commit, isRetrying] = useMutation<JobsScreenRetryMutation>(retryMutation);
  useRefresh(query, queryRef.variables, WHILE_RUNNING);
  const failed = failedJobs?.nodes ?? [];
  const retryable = failed.filter(({ retryObstacle }) => !retryObstacle);
  const retry = (ids: string[]): void => {
    const reload = (): void => void revalidate();
    const success = `${countOf(ids.length, 'job')} queued again`;
    commit({
      variables: { ids },
      ...announce({ success, failure: 'Could not retry', onSuccess: reload, onRefusal: reload }),
    });
  };
  const retryPage = mayRetry && retryable.length > 1 && (
    <Button
      size="xs"
      variant="outline"
      disabled={isRetrying}
      onClick={() => retry(retryable.map(({ id }) => id))}
    >
      Retry these {formatNumber(retryable.length)}
    </Button>
  );
  return (
    <AdminSettingsFrame>
      <Panel title="Failed jobs" action={retryPage} flush>
        {failedJobs && failed.length > 0 ? (
          <>
            <DataTable
              label="Failed jobs"
              rows={failed}
              columns={[
                {
                  header: 'Job',
                  width: '48',
                  cell: ({ name, company }) => (
                    <>
                      <Text fontWeight="medium" truncate>
                        {jobLabel(name)}
                      </Text>
                      {company && <SecondLine>{company.name}</SecondLine>}
                    </>
                  ),
                },
                {
                  header: 'Error',
                  cell: ({ error, retryObstacle }) => (
                    <>
                      <Text whiteSpace="normal" overflowWrap="anywhere">
                        {error}
                      </Text>
                      {retryObstacle && (
                        <Text color="fg.muted" fontSize="xs" whiteSpace="normal">
                          {retryObstacle}
                        </Text>
                      )}
                    </>
                  ),
                },
                { header: 'Attempts', width: '24', isOptional: true, cell: (job) => job.attempts },
                { header: 'Failed', width: '36', cell: (job) => <Time value={job.failedAt} /> },
                mayRetry && {
                  header: 'Actions',
                  hideHeader: true,
                  width: '20',
                  cell: ({ id, name, retryObstacle }) =>
                    !retryObstacle && (
                      <Button
                        size="2xs"
                        variant="outline"
                        aria-label={`Retry ${jobLabel(name)}`}
                        disabled={isRetrying}
                        onClick={() => retry([id])}
                      >
                        Retry
                      </Button>
                    ),
                },
              ]}
            />
            <Pagination totalCount={failedJobs.totalCount} pageInfo={failedJobs.pageInfo} />
          </>
        ) : (
          <Empty
            icon={<CircleCheck />}
            title="No job has failed"
            hint="One that fails every attempt is listed here for 7 days, with its error."
          />
        )}
      </Panel>
      <Panel title="Backlog" flush>
        {jobBacklog?.length ? (
          <DataTable
            label="Backlog"
            rows={jobBacklog}
            columns={[
              { header: 'Job', cell: ({ name }) => jobLabel(name) },
              { header: 'Waiting', width: '20', cell: (row) => <Count value={row.waiting} /> },
              {
                header: 'Waiting since',
                width: '36',
                cell: ({ waitingSince }) => waitingSince && <Time value={waitingSince} />,
              },
              { header: 'Running', width: '20', cell: (row) => <Count value={row.running} /> },
              {
                header: 'Failed',
                width: '20',
                cell: (row) => <Count value={row.failed} color="fg.error" />,
              },
              {
                header: 'Done in 12 hours',
                width: '36',
                cell: (row) => <Count value={row.completed} />,
              },
            ]}
          />
        ) : (
          <Empty title="The queue is empty" hint="Nothing has been queued in the last 12 hours." />
        )}
      </Panel>
    </AdminSettingsFrame>
  );
}
