import { Button, HStack, Text } from '@chakra-ui/react';
import { CalendarClock, Pencil, Plus, Send } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, useMutation, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData, useRevalidator } from 'react-router';
import type { SchedulesScreenQuery } from '../../__generated__/SchedulesScreenQuery.graphql';
import type { SchedulesScreenSendMutation } from '../../__generated__/SchedulesScreenSendMutation.graphql';
import { screenLoader } from '../../app/screen-loader';
import { EVERY_MINUTE, useRefresh, WHILE_RUNNING } from '../../app/use-refresh';
import { useWorkspace } from '../../app/workspace';
import { Confirm } from '../../ui/dialogs';
import { Time } from '../../ui/displays';
import { countOf, titleCase } from '../../ui/format';
import { IconAction } from '../../ui/IconAction';
import { announce } from '../../ui/outcome';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { SecondLine } from '../../ui/table/cells';
import { DataTable } from '../../ui/table/DataTable';
import { Pagination } from '../../ui/table/Pagination';
import { pageVariables } from '../../ui/table/view';
import { StateBadge } from './labels';
import { describeDays } from './recurrence';
import { ReportsFrame } from './ReportsFrame';
import { ScheduleDrawer, type Schedule } from './ScheduleDrawer';

const query = graphql`
  query SchedulesScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    reportSchedules(
      companyUuid: $companyUuid
      masterOf: $organisationUuid
      first: $first
      page: $page
    ) {
      totalCount
      pageInfo {
        currentPage
        lastPage
      }
      nodes {
        id
        company {
          name
        }
        type
        frequency
        day
        time
        timeZone
        recipients
        isEnabled
        nextRunAt
        lastRunAt
        lastResult
        lastNote
      }
    }
  }
`;

const sending = graphql`
  mutation SchedulesScreenSendMutation($id: ID!) {
    reportScheduleSend(input: { id: $id }) {
      schedule {
        lastRunAt
        lastResult
        lastNote
      }
      userErrors {
        message
      }
    }
  }
`;

export const loader = screenLoader<SchedulesScreenQuery>(query, ({ url }) => pageVariables(url));

function nameOf({ type }: Schedule): string {
  return `${titleCase(type)} report`;
}

function LastRun({ schedule }: { schedule: Schedule }): ReactNode {
  const { lastResult, lastRunAt, lastNote } = schedule;
  if (!lastResult || !lastRunAt) return <Text color="fg.muted">Not yet</Text>;
  return (
    <>
      <HStack>
        <StateBadge state={lastResult} /> <Time value={lastRunAt} />
      </HStack>
      <Text color="fg.muted" fontSize="xs" whiteSpace="normal">
        {lastNote}
      </Text>
    </>
  );
}

export function Component(): ReactNode {
  const { company, can } = useWorkspace();
  const { revalidate } = useRevalidator();
  const queryRef = useLoaderData<PreloadedQuery<SchedulesScreenQuery>>();
  const { reportSchedules: schedules } = usePreloadedQuery<SchedulesScreenQuery>(query, queryRef);
  const rows = schedules?.nodes ?? [];
  const [send] = useMutation<SchedulesScreenSendMutation>(sending);
  const [opened, setOpened] = useState<{ schedule?: Schedule }>();
  const [toSend, setToSend] = useState<Schedule>();
  const isWaiting = rows.some(({ lastResult }) => lastResult === 'PREPARING');
  useRefresh(query, queryRef.variables, isWaiting ? WHILE_RUNNING : EVERY_MINUTE);
  const maySchedule = can('reports:schedule');
  const addButton = company && maySchedule && (
    <Button size="sm" colorPalette="brand" onClick={() => setOpened({})}>
      <Plus /> New schedule
    </Button>
  );
  return (
    <ReportsFrame actions={addButton}>
      <Panel flush>
        {schedules && rows.length > 0 ? (
          <>
            <DataTable
              label="Schedules"
              rows={rows}
              columns={[
                {
                  header: 'Report',
                  cell: (schedule) => (
                    <>
                      <Text fontWeight="medium">{nameOf(schedule)}</Text>
                      <SecondLine>{schedule.recipients.join(', ')}</SecondLine>
                    </>
                  ),
                },
                !company && { header: 'Company', cell: (schedule) => schedule.company?.name },
                {
                  header: 'When',
                  cell: ({ frequency, day, time, timeZone }) => (
                    <>
                      <Text truncate>{describeDays(frequency, day)}</Text>
                      <SecondLine>{`${time}, ${timeZone.replaceAll('_', ' ')}`}</SecondLine>
                    </>
                  ),
                },
                {
                  header: 'Next run',
                  width: '32',
                  cell: ({ nextRunAt }) => (nextRunAt ? <Time value={nextRunAt} /> : 'Paused'),
                },
                { header: 'Last run', cell: (schedule) => <LastRun schedule={schedule} /> },
                maySchedule && {
                  header: 'Actions',
                  hideHeader: true,
                  width: '24',
                  cell: (schedule) => (
                    <>
                      <IconAction
                        size="xs"
                        label={`Send ${nameOf(schedule)} now`}
                        onClick={() => setToSend(schedule)}
                      >
                        <Send />
                      </IconAction>
                      <IconAction
                        size="xs"
                        label={`Edit ${nameOf(schedule)}`}
                        onClick={() => setOpened({ schedule })}
                      >
                        <Pencil />
                      </IconAction>
                    </>
                  ),
                },
              ]}
            />
            <Pagination totalCount={schedules.totalCount} pageInfo={schedules.pageInfo} />
          </>
        ) : (
          <Empty
            icon={<CalendarClock />}
            title="No schedules yet"
            hint="A schedule makes a report at the time that you choose, and mails its PDF."
          />
        )}
      </Panel>
      {toSend && (
        <Confirm
          confirmLabel="Send"
          onClose={() => setToSend(undefined)}
          onConfirm={() =>
            send({
              variables: { id: toSend.id },
              ...announce({ failure: 'The report was not sent' }),
            })
          }
        >
          Make this report now, and mail it to {countOf(toSend.recipients.length, 'recipient')}?
        </Confirm>
      )}
      {opened && (
        <ScheduleDrawer
          schedule={opened.schedule}
          onClose={() => setOpened(undefined)}
          onSaved={() => {
            setOpened(undefined);
            void revalidate();
          }}
        />
      )}
    </ReportsFrame>
  );
}
