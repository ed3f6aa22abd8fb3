import { Button, Grid, HStack, Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useMutation, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { NewOperationScreenQuery } from '../../__generated__/NewOperationScreenQuery.graphql';
import type { NewOperationScreenPreviewMutation } from '../../__generated__/NewOperationScreenPreviewMutation.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { EditorGuard } from '../../ui/EditorGuard';
import { Form, showingErrorsIn } from '../../ui/Form';
import { countOf, formatNumber, titleCase } from '../../ui/format';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { ChoiceFilter } from '../../ui/table/ChoiceFilter';
import { DataTable } from '../../ui/table/DataTable';
import { Pagination } from '../../ui/table/Pagination';
import { SearchBox } from '../../ui/table/SearchBox';
import { pageVariables, readChoice, readSearch } from '../../ui/table/view';
import { BulkFrame } from './BulkFrame';
import {
  ACTIONS,
  BLANK_CHANGE,
  ChangeFields,
  changeOf,
  TIERS,
  type ChangeValues,
} from './ChangeFields';
import { PreviewDialog, type Preview } from './PreviewDialog';

const query = graphql`
  query NewOperationScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $search: String
    $tiers: [LicenceTier!]
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    riskTypes(first: 200) {
      nodes {
        id
        name
      }
    }
    companies(filter: { search: $search, tiers: $tiers }, first: $first, page: $page) {
      totalCount
      pageInfo {
        currentPage
        lastPage
      }
      nodes {
        id
        name
        licence {
          tier
        }
        organisation {
          name
        }
      }
    }
  }
`;

const previewMutation = graphql`
  mutation NewOperationScreenPreviewMutation($input: BulkOperationPreviewInput!) {
    bulkOperationPreview(input: $input) {
      preview {
        summary
        rows {
          name
          isSkipped
          note
        }
      }
      userErrors {
        field
        message
      }
    }
  }
`;

export const loader = screenLoader<NewOperationScreenQuery>(query, ({ url }) => ({
  ...pageVariables(url),
  search: readSearch(url.searchParams),
  tiers: readChoice(url, 'licence', TIERS),
}));

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<NewOperationScreenQuery>>();
  const { companies, riskTypes } = usePreloadedQuery<NewOperationScreenQuery>(query, queryRef);
  const { can } = useWorkspace();
  const actions = ACTIONS.filter(({ permission }) => can(permission));
  const form = useForm<ChangeValues>({
    defaultValues: { ...BLANK_CHANGE, action: actions[0]?.value ?? 'SCAN' },
  });
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());
  const [preview, setPreview] = useState<Preview>();
  const [leaveFor, setLeaveFor] = useState<string>();
  const [commit, isPreviewing] = useMutation<NewOperationScreenPreviewMutation>(previewMutation);
  const rows = companies?.nodes ?? [];
  const count = ticked.size || (companies?.totalCount ?? 0);

  const showPreview = (values: ChangeValues): void => {
    const { search, tiers } = queryRef.variables;
    const selection = ticked.size > 0 ? { companyIds: [...ticked] } : { search, tiers };
    const input = { selection, change: changeOf(values) };
    commit({
      variables: { input },
      ...showingErrorsIn<ChangeValues, NewOperationScreenPreviewMutation['response']>(
        form,
        ({ bulkOperationPreview: { preview: found } }) =>
          found && setPreview({ ...input, ...found }),
      ),
    });
  };
  // Ticks on other pages stay when this page's box is switched.
  const tick = (ids: ReadonlySet<string>): void => {
    const elsewhere = [...ticked].filter((id) => !rows.some((row) => row.id === id));
    setTicked(new Set([...elsewhere, ...ids]));
  };

  return (
    <BulkFrame>
      <Grid templateColumns="minmax(0, 1fr) minmax(17rem, 32%)" gap="4" alignItems="start">
        <Stack gap="3">
          <HStack>
            <SearchBox placeholder="Search companies" />
            <ChoiceFilter
              name="licence"
              label="Licence"
              placeholder="Any licence"
              choices={TIERS}
            />
          </HStack>
          <Panel flush>
            {companies && rows.length > 0 ? (
              <>
                <DataTable
                  label="Companies"
                  rows={rows}
                  selection={{ ids: ticked, onChange: tick, nameOf: ({ name }) => name }}
                  columns={[
                    { header: 'Company', cell: ({ name }) => name },
                    { header: 'Organisation', cell: ({ organisation }) => organisation?.name },
                    {
                      header: 'Licence',
                      width: '28',
                      cell: ({ licence }) => titleCase(licence.tier),
                    },
                  ]}
                />
                <Pagination totalCount={companies.totalCount} pageInfo={companies.pageInfo} />
              </>
            ) : (
              <Empty title="No results found." hint="Change the search or the licence." />
            )}
          </Panel>
        </Stack>
        <Panel title="What to do">
          <Form form={form} onSubmit={showPreview}>
            <ChangeFields
              actions={actions}
              types={riskTypes?.nodes.map(({ id, name }) => ({ value: id, label: name })) ?? []}
            />
            <Text color="fg.muted" role="status">
              {ticked.size > 0
                ? `For the ${countOf(count, 'company', 'companies')} that you ticked.`
                : `For every company listed: ${formatNumber(count)} in all. Tick some to narrow it.`}
            </Text>
            <HStack>
              <Button
                type="submit"
                size="sm"
                colorPalette="brand"
                disabled={count === 0 || actions.length === 0}
                loading={isPreviewing}
              >
                Preview
              </Button>
              {ticked.size > 0 && (
                <Button size="sm" variant="ghost" onClick={() => setTicked(new Set())}>
                  Clear selection
                </Button>
              )}
            </HStack>
          </Form>
        </Panel>
      </Grid>
      {preview && (
        <PreviewDialog
          preview={preview}
          onStarted={setLeaveFor}
          onClose={() => setPreview(undefined)}
        />
      )}
      <EditorGuard isDirty={form.formState.isDirty || ticked.size > 0} leaveFor={leaveFor} />
    </BulkFrame>
  );
}
