import { HStack, Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { ActivityLogScreenQuery } from '../../__generated__/ActivityLogScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { SideDrawer } from '../../ui/dialogs';
import { Facts, Time } from '../../ui/displays';
import { Tick } from '../../ui/fields';
import { countOf, formatDateTime, formatNumber } from '../../ui/format';
import { FilterMenu } from '../../ui/menus';
import { Panel } from '../../ui/Panel';
import { CellButton, SecondLine } from '../../ui/table/cells';
import { DataTable } from '../../ui/table/DataTable';
import { useFilters } from '../../ui/table/filters';
import { Pagination } from '../../ui/table/Pagination';
import { SearchBox } from '../../ui/table/SearchBox';
import { useAddressChange } from '../../ui/table/use-address';
import { pageVariables } from '../../ui/table/view';
import { LogsFrame, useSpansCompanies } from './LogsFrame';
import { DayRange, ExportButton, NothingFound, trailFilter } from './trail';

const query = graphql`
  query ActivityLogScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $filter: AuditEntryFilter!
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    auditEventTypes(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {
      event
      description
    }
    auditEntries(filter: $filter, first: $first, page: $page) {
      totalCount
      pageInfo {
        currentPage
        lastPage
      }
      nodes {
        id
        description
        subject
        subjectCount
        details {
          label
          value
        }
        userName
        impersonatorName
        isViaToken
        companyName
        ipAddress
        requestId
        createdAt
      }
    }
  }
`;

export const loader = screenLoader<ActivityLogScreenQuery>(query, ({ url, scope }) => ({
  ...pageVariables(url),
  filter: {
    ...trailFilter(url, scope, 'activity-log'),
    events: url.searchParams.get('event')?.split(','),
    isByPeople: url.searchParams.has('people') || null,
  },
}));

type Entry = NonNullable<ActivityLogScreenQuery['response']['auditEntries']>['nodes'][number];

function subjectOf({ subject, subjectCount }: Entry): string | null | undefined {
  if (subjectCount <= 1) return subject;
  return subject
    ? `${subject} and ${formatNumber(subjectCount - 1)} more`
    : countOf(subjectCount, 'record');
}

function meansOf({ impersonatorName, isViaToken }: Entry): string | false {
  return impersonatorName ? `Impersonated by ${impersonatorName}` : isViaToken && 'Through a token';
}

function EntryDrawer({ entry, onClose }: { entry: Entry; onClose: () => void }): ReactNode {
  return (
    <SideDrawer title={entry.description} onClose={onClose}>
      <Stack gap="5">
        <Facts
          facts={[
            ['Time', formatDateTime(entry.createdAt)],
            ['Subject', subjectOf(entry)],
            ['By', entry.userName ?? 'Parapet'],
            ['How', meansOf(entry)],
            ['Company', entry.companyName],
            ['From', entry.ipAddress],
            ['Request ID', entry.requestId],
          ]}
        />
        {entry.details.length > 0 && (
          <Panel title="Details">
            <Facts facts={entry.details.map(({ label, value }) => [label, value])} />
          </Panel>
        )}
      </Stack>
    </SideDrawer>
  );
}

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<ActivityLogScreenQuery>>();
  const { auditEntries: entries, auditEventTypes } = usePreloadedQuery<ActivityLogScreenQuery>(
    query,
    queryRef,
  );
  const { filter } = queryRef.variables;
  const filters = useFilters('activity-log');
  const changeAddress = useAddressChange();
  const spansCompanies = useSpansCompanies();
  const [opened, setOpened] = useState<Entry>();
  const more = { event: filter.events?.join(), by_people: filter.isByPeople };
  return (
    <LogsFrame
      page="Activity Log"
      actions={<ExportButton path="/v1/activity-log/csv" filter={filter} more={more} />}
    >
      <HStack gap="3" wrap="wrap">
        <SearchBox placeholder="Search user, event or address" />
        <FilterMenu
          label="Event"
          options={
            auditEventTypes?.map(({ event, description }) => ({
              value: event,
              label: description,
            })) ?? []
          }
          chosen={filter.events ?? []}
          onChange={(events) => changeAddress({ event: events.join() || null })}
        />
        <DayRange filters={filters} />
        <Tick
          checked={Boolean(filter.isByPeople)}
          onChange={(checked) => changeAddress({ people: checked ? 'true' : null })}
        >
          By people
        </Tick>
      </HStack>
      <Panel flush>
        {entries?.totalCount ? (
          <>
            <DataTable
              label="Activity Log"
              rows={entries.nodes}
              onOpen={setOpened}
              columns={[
                {
                  header: 'Event',
                  cell: (row) => (
                    <>
                      <CellButton onClick={() => setOpened(row)}>{row.description}</CellButton>
                      <SecondLine>{subjectOf(row)}</SecondLine>
                    </>
                  ),
                },
                {
                  header: 'By',
                  width: '56',
                  cell: (row) => (
                    <>
                      <Text truncate color={row.userName ? undefined : 'fg.muted'}>
                        {row.userName ?? 'Parapet'}
                      </Text>
                      <SecondLine>{meansOf(row)}</SecondLine>
                    </>
                  ),
                },
                spansCompanies && {
                  header: 'Company',
                  width: '36',
                  cell: (row) => row.companyName,
                },
                { header: 'From', width: '36', isOptional: true, cell: (row) => row.ipAddress },
                { header: 'Time', width: '36', cell: (row) => <Time value={row.createdAt} /> },
              ]}
            />
            <Pagination totalCount={entries.totalCount} pageInfo={entries.pageInfo} />
          </>
        ) : (
          <NothingFound onReset={() => filters.reset('event', 'people')} />
        )}
      </Panel>
      {opened && <EntryDrawer entry={opened} onClose={() => setOpened(undefined)} />}
    </LogsFrame>
  );
}
