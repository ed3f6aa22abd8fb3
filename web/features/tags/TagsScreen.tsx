import { Badge, Button, FileUpload, HStack, Text } from '@chakra-ui/react';
import { Download, Pencil, Plus, Tags, Trash2, Upload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, useMutation, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData, useRevalidator } from 'react-router';
import type { TagsScreenDeleteMutation } from '../../__generated__/TagsScreenDeleteMutation.graphql';
import type { TagsScreenQuery } from '../../__generated__/TagsScreenQuery.graphql';
import { downloadFile, uploadFile } from '../../app/files';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { Confirm } from '../../ui/dialogs';
import { Time } from '../../ui/displays';
import { countOf } from '../../ui/format';
import { IconAction } from '../../ui/IconAction';
import { announce } from '../../ui/outcome';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { DataTable } from '../../ui/table/DataTable';
import { Pagination } from '../../ui/table/Pagination';
import { SearchBox } from '../../ui/table/SearchBox';
import { SelectionBar } from '../../ui/table/SelectionBar';
import { readSearch, tableVariables } from '../../ui/table/view';
import { toastError, toastSuccess } from '../../ui/toasts';
import { SettingsScreen } from '../settings/SettingsScreen';
import { TagDrawer } from './TagDrawer';

const query = graphql`
  query TagsScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $filter: TagFilter
    $sort: TagSort
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    tags(filter: $filter, sort: $sort, first: $first, page: $page) {
      totalCount
      pageInfo {
        currentPage
        lastPage
      }
      nodes {
        id
        name
        category
        isGlobal
        isInUse
        createdAt
        company {
          name
        }
      }
    }
  }
`;

const SORT_KEYS = [
  { key: 'NAME', direction: 'ASC' },
  { key: 'CATEGORY', direction: 'ASC' },
  { key: 'CREATED_AT', direction: 'DESC' },
] as const;

export const loader = screenLoader<TagsScreenQuery>(query, ({ url, scope }) => ({
  ...tableVariables(url, SORT_KEYS),
  filter: { companyUuid: scope.companyUuid, search: readSearch(url.searchParams) },
}));

type Tag = NonNullable<TagsScreenQuery['response']['tags']>['nodes'][number];

function CsvButtons({
  companyUuid,
  onImported,
}: {
  companyUuid: string;
  onImported: () => void;
}): ReactNode {
  const { can } = useWorkspace();
  const upload = (file: File): void => {
    uploadFile<{ created: number; unchanged: number }>('/v1/tags/csv', file, {
      company_uuid: companyUuid,
    }).then(
      ({ created, unchanged }) => {
        toastSuccess(`Added ${countOf(created, 'tag')}; ${unchanged} already existed`);
        onImported();
      },
      (error: Error) => toastError('No tags were added', error.message),
    );
  };
  return (
    <>
      <Button
        size="sm"
        variant="outline"
        ms="auto"
        onClick={() =>
          void downloadFile('/v1/tags/csv', new URLSearchParams({ company_uuid: companyUuid }))
        }
      >
        <Download /> Export CSV
      </Button>
      {can('tags:create') && (
        <FileUpload.Root
          w="auto"
          acceptedFiles={[]}
          onFileAccept={({ files }) => files.forEach(upload)}
        >
          <FileUpload.HiddenInput aria-label="CSV file of tags" />
          <FileUpload.Trigger asChild>
            <Button size="sm" variant="outline" title="A file with the columns Name and Category">
              <Upload /> Import CSV
            </Button>
          </FileUpload.Trigger>
        </FileUpload.Root>
      )}
    </>
  );
}

export function Component(): ReactNode {
  const { can, company } = useWorkspace();
  const queryRef = useLoaderData<PreloadedQuery<TagsScreenQuery>>();
  const { tags } = usePreloadedQuery<TagsScreenQuery>(query, queryRef);
  const { revalidate } = useRevalidator();
  const [opened, setOpened] = useState<{ tag?: Tag; isViewing?: boolean }>();
  const [selectedIds, setSelectedIds] = useState<ReadonlySet<string>>(new Set());
  const [isConfirming, setConfirming] = useState(false);
  const [commitDelete] = useMutation<TagsScreenDeleteMutation>(graphql`
    mutation TagsScreenDeleteMutation($ids: [ID!]!) {
      tagDelete(input: { ids: $ids }) {
        userErrors {
          message
        }
      }
    }
  `);
  const rows = tags?.nodes ?? [];
  const selected = rows.filter((tag) => selectedIds.has(tag.id)).map((tag) => tag.id);
  const mayEdit = (tag: Tag): boolean => can(tag.isGlobal ? 'tags:createGlobal' : 'tags:update');
  const refresh = (): void => {
    setOpened(undefined);
    void revalidate();
  };
  const remove = (ids: string[]): void => {
    commitDelete({
      variables: { ids },
      ...announce({
        success: `Deleted ${countOf(ids.length, 'record')}`,
        failure: 'Failed to delete records',
        onSuccess: refresh,
      }),
    });
  };
  const addButton = can('tags:create') && (
    <Button size="sm" colorPalette="brand" onClick={() => setOpened({})}>
      <Plus /> Add tag
    </Button>
  );

  return (
    <SettingsScreen page="Tags" actions={addButton}>
      <HStack>
        <SearchBox placeholder="Search tags" minimum={2} />
        {company && <CsvButtons companyUuid={company.uuid} onImported={refresh} />}
      </HStack>
      <Panel flush>
        {tags && rows.length > 0 ? (
          <>
            <DataTable
              label="Tags"
              rows={rows}
              sortKeys={SORT_KEYS}
              selection={
                can('tags:create')
                  ? { ids: selectedIds, onChange: setSelectedIds, nameOf: (tag) => tag.name }
                  : undefined
              }
              onOpen={(tag) => setOpened({ tag, isViewing: true })}
              columns={[
                {
                  header: 'Name',
                  sortKey: 'NAME',
                  cell: (tag) => (
                    <Text as="span" fontWeight="medium">
                      {tag.name}
                    </Text>
                  ),
                },
                { header: 'Category', sortKey: 'CATEGORY', cell: (tag) => tag.category },
                { header: 'Available to', cell: (tag) => tag.company?.name ?? 'Every company' },
                {
                  header: 'Use',
                  width: '28',
                  cell: (tag) => (
                    <Badge colorPalette={tag.isInUse ? 'low' : 'unset'}>
                      {tag.isInUse ? 'In use' : 'Unused'}
                    </Badge>
                  ),
                },
                {
                  header: 'Created',
                  sortKey: 'CREATED_AT',
                  width: '36',
                  cell: (tag) => <Time value={tag.createdAt} />,
                },
                {
                  header: 'Actions',
                  hideHeader: true,
                  width: '14',
                  cell: (tag) =>
                    mayEdit(tag) && (
                      <IconAction
                        size="2xs"
                        label={`Edit ${tag.name}`}
                        onClick={() => setOpened({ tag })}
                      >
                        <Pencil />
                      </IconAction>
                    ),
                },
              ]}
            />
            <Pagination totalCount={tags.totalCount} pageInfo={tags.pageInfo} />
          </>
        ) : (
          <Empty
            icon={<Tags />}
            title={queryRef.variables.filter?.search ? 'No results found.' : 'No items yet'}
            hint="Tags label risks and assets in your own words, such as Payments or Being retired. Add them to a risk when you edit it, and to assets from their lists."
          />
        )}
      </Panel>
      <SelectionBar count={selected.length} onClear={() => setSelectedIds(new Set())}>
        <Button
          size="sm"
          variant="outline"
          colorPalette="critical"
          onClick={() => setConfirming(true)}
        >
          <Trash2 /> Delete
        </Button>
      </SelectionBar>
      {isConfirming && (
        <Confirm
          confirmLabel="Delete"
          onClose={() => setConfirming(false)}
          onConfirm={() => remove(selected)}
        >
          Delete {countOf(selected.length, 'tag')}? Risks and assets that have them will lose them.
        </Confirm>
      )}
      {opened && (
        <TagDrawer
          tag={opened.tag}
          isViewing={opened.isViewing ?? false}
          onEdit={
            opened.tag && mayEdit(opened.tag) ? () => setOpened({ tag: opened.tag }) : undefined
          }
          onClose={() => setOpened(undefined)}
          onSaved={refresh}
          onDelete={(id) => remove([id])}
        />
      )}
    </SettingsScreen>
  );
}
