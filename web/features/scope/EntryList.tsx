import { Button, HStack } from '@chakra-ui/react';
import { Download, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, useMutation } from 'react-relay';
import { useRevalidator, useSearchParams } from 'react-router';
import type { EntryListRemoveMutation } from '../../__generated__/EntryListRemoveMutation.graphql';
import { downloadFile } from '../../app/files';
import { useWorkspace } from '../../app/workspace';
import { Confirm } from '../../ui/dialogs';
import { Time } from '../../ui/displays';
import { countOf } from '../../ui/format';
import { IconAction } from '../../ui/IconAction';
import { announce } from '../../ui/outcome';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { DataTable, type Column } from '../../ui/table/DataTable';
import { Pagination, type Paged } from '../../ui/table/Pagination';
import { SearchBox } from '../../ui/table/SearchBox';
import { SelectionBar } from '../../ui/table/SelectionBar';
import { readSearch } from '../../ui/table/view';
import { ImportButton } from '../imports/ImportButton';
import type { Kind } from '../imports/wording';
import { SORT_KEYS, type SortKey } from './entry-view';

interface Entry {
  readonly id: string;
  readonly value: string;
  readonly createdAt: string;
}

interface EntryListProps<Row> {
  label: string;
  noun: string;
  entries: (Paged & { readonly nodes: readonly Row[] }) | null | undefined;
  columns: Column<Row, SortKey>[];
  /** A row's own buttons, and the room that they take with the one that removes it. */
  actions?: { width: string; of: (row: Row) => ReactNode };
  csvPath: string;
  /** Given to those who may import a list of them. */
  importKind?: Kind;
  mayRemove: boolean;
  onRemoved?: () => void;
  /** What follows from removing one. */
  consequence: string;
  empty: { icon: ReactNode; hint: string };
}

/** The table of domains, ranges, rules or terms, with search, export and removal. */
export function EntryList<Row extends Entry>(props: EntryListProps<Row>): ReactNode {
  const { label, noun, entries, columns, actions, csvPath, mayRemove, consequence, empty } = props;
  const { company } = useWorkspace();
  const { revalidate } = useRevalidator();
  const search = readSearch(useSearchParams()[0]);
  const [selectedIds, setSelectedIds] = useState<ReadonlySet<string>>(new Set());
  const [doomed, setDoomed] = useState<Row[]>();
  const [commit] = useMutation<EntryListRemoveMutation>(graphql`
    mutation EntryListRemoveMutation($ids: [ID!]!) {
      scopeEntryRemove(input: { ids: $ids }) {
        userErrors {
          message
        }
      }
    }
  `);
  const rows = entries?.nodes ?? [];
  const selected = rows.filter((row) => selectedIds.has(row.id));
  const remove = (chosen: Row[]): void => {
    commit({
      variables: { ids: chosen.map((row) => row.id) },
      ...announce({
        success: `Deleted ${countOf(chosen.length, 'record')}`,
        failure: 'Failed to delete records',
        onSuccess() {
          props.onRemoved?.();
          void revalidate();
        },
      }),
    });
  };
  const exportCsv = (): void => {
    const query = { company_uuid: company?.uuid ?? '', search: search ?? '' };
    void downloadFile(csvPath, new URLSearchParams(query));
  };

  return (
    <>
      <HStack justify="end" _empty={{ display: 'none' }}>
        {(rows.length > 0 || search) && (
          <>
            <SearchBox placeholder={`Search ${noun}s`} />
            <Button size="sm" variant="outline" ms="auto" onClick={exportCsv}>
              <Download /> Export CSV
            </Button>
          </>
        )}
        {props.importKind && <ImportButton kind={props.importKind} />}
      </HStack>
      <Panel flush>
        {entries && rows.length > 0 ? (
          <>
            <DataTable
              label={label}
              rows={rows}
              sortKeys={SORT_KEYS}
              selection={
                mayRemove
                  ? { ids: selectedIds, onChange: setSelectedIds, nameOf: (row) => row.value }
                  : undefined
              }
              columns={[
                ...columns,
                {
                  header: 'Added',
                  sortKey: 'CREATED_AT',
                  width: '36',
                  isOptional: true,
                  cell: (row) => <Time value={row.createdAt} />,
                },
                {
                  header: 'Actions',
                  hideHeader: true,
                  width: actions?.width ?? '14',
                  cell: (row) => (
                    <HStack justify="end" gap="1.5">
                      {actions?.of(row)}
                      {mayRemove && (
                        <IconAction
                          size="2xs"
                          label={`Remove ${row.value}`}
                          onClick={() => setDoomed([row])}
                        >
                          <Trash2 />
                        </IconAction>
                      )}
                    </HStack>
                  ),
                },
              ]}
            />
            <Pagination totalCount={entries.totalCount} pageInfo={entries.pageInfo} />
          </>
        ) : (
          <Empty
            icon={empty.icon}
            title={search ? 'No results found.' : 'No items yet'}
            hint={search ? undefined : empty.hint}
          />
        )}
      </Panel>
      <SelectionBar count={selected.length} onClear={() => setSelectedIds(new Set())}>
        <Button
          size="sm"
          variant="outline"
          colorPalette="critical"
          onClick={() => setDoomed(selected)}
        >
          <Trash2 /> Remove
        </Button>
      </SelectionBar>
      {doomed && (
        <Confirm
          confirmLabel="Remove"
          onClose={() => setDoomed(undefined)}
          onConfirm={() => remove(doomed)}
        >
          Remove {doomed.length === 1 ? doomed[0]?.value : countOf(doomed.length, noun)}?{' '}
          {consequence}
        </Confirm>
      )}
    </>
  );
}
