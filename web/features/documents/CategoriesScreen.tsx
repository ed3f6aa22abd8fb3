import { Button } from '@chakra-ui/react';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useMutation, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData, useRevalidator } from 'react-router';
import type { CategoriesScreenDeleteMutation } from '../../__generated__/CategoriesScreenDeleteMutation.graphql';
import type { CategoriesScreenQuery } from '../../__generated__/CategoriesScreenQuery.graphql';
import type { CategoriesScreenSaveMutation } from '../../__generated__/CategoriesScreenSaveMutation.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { SelectField, TextField } from '../../ui/fields';
import { showingErrorsIn } from '../../ui/Form';
import { FormDrawer } from '../../ui/FormDrawer';
import { announce } from '../../ui/outcome';
import { Panel } from '../../ui/Panel';
import { CellButton } from '../../ui/table/cells';
import { DataTable } from '../../ui/table/DataTable';
import { Pagination } from '../../ui/table/Pagination';
import { pageVariables } from '../../ui/table/view';
import { toastSuccess } from '../../ui/toasts';
import { DocsFrame } from './DocsFrame';
import { AUDIENCES, DOCS, NOT_DELETED, NOT_SAVED, SAVED } from './labels';

const query = graphql`
  query CategoriesScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    appDocumentCategories(first: $first, page: $page) {
      totalCount
      pageInfo {
        currentPage
        lastPage
      }
      nodes {
        id
        uuid
        name
        audience
        isLegal
      }
    }
  }
`;

export const loader = screenLoader<CategoriesScreenQuery>(query, ({ url }) => pageVariables(url));

type Category = NonNullable<
  CategoriesScreenQuery['response']['appDocumentCategories']
>['nodes'][number];

function CategoryDrawer({
  category,
  onClose,
}: {
  category?: Category;
  onClose: () => void;
}): ReactNode {
  const { revalidate } = useRevalidator();
  const { can } = useWorkspace();
  const { name = '', audience = 'EVERYONE' } = category ?? {};
  const form = useForm({ defaultValues: { name, audience } });
  const [save, isSaving] = useMutation<CategoriesScreenSaveMutation>(graphql`
    mutation CategoriesScreenSaveMutation($input: AppDocumentCategorySaveInput!) {
      appDocumentCategorySave(input: $input) {
        userErrors {
          field
          message
        }
      }
    }
  `);
  const [remove] = useMutation<CategoriesScreenDeleteMutation>(graphql`
    mutation CategoriesScreenDeleteMutation($input: AppDocumentCategoryDeleteInput!) {
      appDocumentCategoryDelete(input: $input) {
        userErrors {
          message
        }
      }
    }
  `);
  const done = (message?: string): void => {
    toastSuccess(message);
    onClose();
    void revalidate();
  };
  const deletion = category && {
    question: `Delete the category ${name}?`,
    onDelete: () =>
      remove({
        variables: { input: { id: category.id } },
        ...announce({ failure: NOT_DELETED, onSuccess: () => done() }),
      }),
  };
  const editing = can('appDocuments:update') ? 'update' : 'view';
  return (
    <FormDrawer
      title={category ? name : 'New category'}
      mode={category ? editing : 'create'}
      form={form}
      isSaving={isSaving}
      onClose={onClose}
      onSubmit={(values) =>
        save({
          variables: { input: { ...values, id: category?.id } },
          ...showingErrorsIn(form, () => done(SAVED), NOT_SAVED),
        })
      }
      deletion={!category?.isLegal && can('appDocuments:create') ? deletion : undefined}
    >
      <TextField name="name" label="Name" required />
      <SelectField
        name="audience"
        label="Read by"
        disabled={category?.isLegal}
        options={Object.entries(AUDIENCES).map(([value, label]) => ({ value, label }))}
        hint="They find its published documents under Help, Documents."
      />
    </FormDrawer>
  );
}

export function Component(): ReactNode {
  const { appDocumentCategories: categories } = usePreloadedQuery<CategoriesScreenQuery>(
    query,
    useLoaderData<PreloadedQuery<CategoriesScreenQuery>>(),
  );
  const [opened, setOpened] = useState<{ category?: Category }>();
  const add = useWorkspace().can('appDocuments:create') && (
    <Button size="sm" colorPalette="brand" onClick={() => setOpened({})}>
      <Plus /> New category
    </Button>
  );
  return (
    <DocsFrame page="Categories" actions={add}>
      {categories && (
        <Panel flush>
          <DataTable
            label="Categories"
            rows={categories.nodes}
            onOpen={(category) => setOpened({ category })}
            columns={[
              {
                header: 'Name',
                cell: (category) => (
                  <CellButton onClick={() => setOpened({ category })}>{category.name}</CellButton>
                ),
              },
              { header: 'Read by', width: '40', cell: ({ audience }) => AUDIENCES[audience] },
              {
                header: 'Acceptance',
                width: '44',
                cell: ({ isLegal }) => (isLegal ? 'Can be required' : 'Never asked'),
              },
              {
                header: 'Documents',
                hideHeader: true,
                width: '40',
                cell: ({ uuid }) => (
                  <AppLink to={`${DOCS}?category=${uuid}`} color="brand.fg">
                    View documents
                  </AppLink>
                ),
              },
            ]}
          />
          <Pagination totalCount={categories.totalCount} pageInfo={categories.pageInfo} />
        </Panel>
      )}
      {opened && <CategoryDrawer category={opened.category} onClose={() => setOpened(undefined)} />}
    </DocsFrame>
  );
}
