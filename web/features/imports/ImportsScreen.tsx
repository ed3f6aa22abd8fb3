import { Button, HStack, Text } from '@chakra-ui/react';
import { FileUp, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, useMutation, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { ImportsScreenQuery } from '../../__generated__/ImportsScreenQuery.graphql';
import type { ImportsScreenUndoMutation } from '../../__generated__/ImportsScreenUndoMutation.graphql';
import { useChangesOf, useLiveScreen } from '../../app/live/use-live-query';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { Dot } from '../../ui/badges';
import { Confirm } from '../../ui/dialogs';
import { Time } from '../../ui/displays';
import { formatNumber } from '../../ui/format';
import { announce } from '../../ui/outcome';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { CellButton, SecondLine } from '../../ui/table/cells';
import { DataTable } from '../../ui/table/DataTable';
import { Pagination } from '../../ui/table/Pagination';
import { SearchBox } from '../../ui/table/SearchBox';
import { pageVariables, readSearch } from '../../ui/table/view';
import { useReloadWhile } from '../../ui/use-reload';
import { SettingsScreen } from '../settings/SettingsScreen';
import { ImportButton } from './ImportButton';
import { ImportDetails } from './ImportDetails';
import { contentName, kindOf, mayImport } from './wording';

const query = graphql`
  query ImportsScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $filter: ImportFilter
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    imports(filter: $filter, first: $first, page: $page) {
      totalCount
      pageInfo {
        currentPage
        lastPage
      }
      nodes {
        id
        uuid
        fileName
        format
        kind
        status
        progress
        createdCount
        updatedCount
        resolvedCount
        rejectedCount
        hostCount
        undoUntil
        createdAt
        user {
          name
        }
        company {
          name
        }
      }
    }
  }
`;

export const loader = screenLoader<ImportsScreenQuery>(query, ({ url, scope }) => ({
  ...pageVariables(url),
  filter: {
    companyUuid: scope.companyUuid,
    organisationUuid: scope.companyUuid ? null : scope.organisationUuid,
    search: readSearch(url.searchParams),
  },
}));

type Row = NonNullable<ImportsScreenQuery['response']['imports']>['nodes'][number];

const STATUSES = {
  QUEUED: { label: 'Waiting', palette: 'informational', isBusy: true },
  RUNNING: { label: 'Importing', palette: 'informational', isBusy: true },
  UNDOING: { label: 'Undoing', palette: 'medium', isBusy: true },
  COMPLETE: { label: 'Complete', palette: 'low', isBusy: false },
  FAILED: { label: 'Failed', palette: 'critical', isBusy: false },
  UNDONE: { label: 'Undone', palette: 'unset', isBusy: false },
};

function Status({ row: { status, progress } }: { row: Row }): ReactNode {
  const { label, palette, isBusy } = STATUSES[status];
  return (
    <HStack gap="2" whiteSpace="nowrap">
      <Dot palette={palette} /> {label}
      {isBusy && status !== 'QUEUED' && ` ${Math.round(progress * 100)}%`}
    </HStack>
  );
}

function changesOf(row: Row): string {
  const counts = {
    new: row.createdCount,
    updated: row.updatedCount,
    resolved: row.resolvedCount,
    rejected: row.rejectedCount,
  };
  const said = Object.entries(counts).flatMap(([what, count]) =>
    count > 0 ? `${formatNumber(count)} ${what}` : [],
  );
  return (
    said.join(', ') || (row.hostCount > 0 && row.status === 'COMPLETE' ? 'No new risks' : 'None')
  );
}

export function Component(): ReactNode {
  const { can, singleCompany } = useWorkspace();
  const queryRef = useLoaderData<PreloadedQuery<ImportsScreenQuery>>();
  const { imports } = usePreloadedQuery<ImportsScreenQuery>(query, queryRef);
  const [shownUuid, setShownUuid] = useState<string>();
  const [undoing, setUndoing] = useState<Row>();
  const [commitUndo, isUndoing] = useMutation<ImportsScreenUndoMutation>(graphql`
    mutation ImportsScreenUndoMutation($id: ID!) {
      importUndo(input: { id: $id }) {
        import {
          status
          progress
          undoUntil
        }
        userErrors {
          message
        }
      }
    }
  `);
  const rows = imports?.nodes ?? [];
  useLiveScreen(useChangesOf('IMPORT'));
  useReloadWhile(rows.some(({ status }) => STATUSES[status].isBusy));
  const undoButton = (row: Row): ReactNode =>
    row.undoUntil &&
    mayImport(can, kindOf(row.kind)?.value) && (
      <Button
        size="2xs"
        variant="ghost"
        aria-label={`Undo ${row.fileName}`}
        disabled={isUndoing}
        onClick={() => setUndoing(row)}
      >
        <Undo2 /> Undo
      </Button>
    );

  return (
    <SettingsScreen page="Imports" actions={<ImportButton />}>
      <HStack>
        <SearchBox placeholder="Search file names" />
      </HStack>
      <Panel flush>
        {imports && rows.length > 0 ? (
          <>
            <DataTable
              label="Imports"
              rows={rows}
              columns={[
                {
                  header: 'File',
                  cell: (row) => (
                    <>
                      <CellButton onClick={() => setShownUuid(row.uuid)}>{row.fileName}</CellButton>
                      <SecondLine>
                        {[contentName(row), !singleCompany && row.company?.name]
                          .filter(Boolean)
                          .join(' · ')}
                      </SecondLine>
                    </>
                  ),
                },
                { header: 'Status', width: '36', cell: (row) => <Status row={row} /> },
                {
                  header: 'Changes',
                  width: '26%',
                  cell: (row) => (
                    <Text color={row.status === 'UNDONE' ? 'fg.muted' : undefined}>
                      {changesOf(row)}
                    </Text>
                  ),
                },
                {
                  header: 'Imported',
                  width: '36',
                  cell: (row) => (
                    <>
                      <Time value={row.createdAt} />
                      <SecondLine>{row.user?.name}</SecondLine>
                    </>
                  ),
                },
                { header: 'Actions', hideHeader: true, width: '24', cell: undoButton },
              ]}
            />
            <Pagination totalCount={imports.totalCount} pageInfo={imports.pageInfo} />
          </>
        ) : (
          <Empty
            icon={<FileUp />}
            title={queryRef.variables.filter?.search ? 'No results found.' : 'No items yet'}
            hint="Drop a scanner's file or a spreadsheet on any of a company's screens. It is listed here, and can be undone for 30 days."
          />
        )}
      </Panel>
      {shownUuid && <ImportDetails uuid={shownUuid} onClose={() => setShownUuid(undefined)} />}
      {undoing && (
        <Confirm
          confirmLabel="Undo import"
          onClose={() => setUndoing(undefined)}
          onConfirm={() =>
            commitUndo({
              variables: { id: undoing.id },
              ...announce({ failure: 'The import was not undone' }),
            })
          }
        >
          <Text overflowWrap="anywhere">
            Undo {undoing.fileName}? What it added is removed, and what it changed is put back. If
            someone has worked on any of that since, nothing is undone.
          </Text>
        </Confirm>
      )}
    </SettingsScreen>
  );
}
