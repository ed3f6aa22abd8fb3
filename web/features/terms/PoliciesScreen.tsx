import { Badge, Button } from '@chakra-ui/react';
import { FileText, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useMutation, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData, useRevalidator } from 'react-router';
import type { PoliciesScreenPublishMutation } from '../../__generated__/PoliciesScreenPublishMutation.graphql';
import type { PoliciesScreenQuery } from '../../__generated__/PoliciesScreenQuery.graphql';
import type { PoliciesScreenWithdrawMutation } from '../../__generated__/PoliciesScreenWithdrawMutation.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { Modal } from '../../ui/dialogs';
import { Time } from '../../ui/displays';
import { optionsOf, SelectField, TextAreaField, TextField, TickField } from '../../ui/fields';
import { FormDrawer, showingErrorsIn } from '../../ui/Form';
import { titleCase } from '../../ui/format';
import { announce } from '../../ui/outcome';
import { Panel } from '../../ui/Panel';
import { Screen } from '../../ui/Screen';
import { Empty } from '../../ui/states';
import { CellButton } from '../../ui/table/cells';
import { DataTable } from '../../ui/table/DataTable';
import { Pagination } from '../../ui/table/Pagination';
import { pageVariables } from '../../ui/table/view';
import { toastSuccess } from '../../ui/toasts';
import { PolicyText } from './PolicyText';

const query = graphql`
  query PoliciesScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    policies(allVersions: true, first: $first, page: $page) {
      totalCount
      pageInfo {
        currentPage
        lastPage
      }
      nodes {
        id
        name
        version
        category
        content
        isRequired
        isCurrent
        publishedAt
      }
    }
  }
`;

export const loader = screenLoader<PoliciesScreenQuery>(query, ({ url }) => pageVariables(url));

type Policy = NonNullable<PoliciesScreenQuery['response']['policies']>['nodes'][number];

function PolicyDrawer({ former, onClose }: { former?: Policy; onClose: () => void }): ReactNode {
  const { revalidate } = useRevalidator();
  const { name = '', content = '', category = 'TERMS', isRequired = true } = former ?? {};
  const form = useForm({ defaultValues: { name, content, category, isRequired } });
  const [publish, isSaving] = useMutation<PoliciesScreenPublishMutation>(graphql`
    mutation PoliciesScreenPublishMutation($input: PolicyPublishInput!) {
      policyPublish(input: $input) {
        userErrors {
          field
          message
        }
      }
    }
  `);
  const [withdraw] = useMutation<PoliciesScreenWithdrawMutation>(graphql`
    mutation PoliciesScreenWithdrawMutation($input: PolicyWithdrawInput!) {
      policyWithdraw(input: $input) {
        userErrors {
          message
        }
      }
    }
  `);
  const onSuccess = (): void => {
    toastSuccess();
    onClose();
    void revalidate();
  };
  return (
    <FormDrawer
      title={former ? `Publish version ${former.version + 1}` : 'Publish a document'}
      mode="create"
      form={form}
      isSaving={isSaving}
      onClose={onClose}
      onSubmit={(values) =>
        publish({
          variables: { input: { ...values, replacesId: former?.id } },
          ...showingErrorsIn(form, onSuccess),
        })
      }
      deletion={
        former && {
          question: `Withdraw ${name}? Its versions, and who accepted them, are kept.`,
          onDelete: () =>
            withdraw({
              variables: { input: { id: former.id } },
              ...announce({ failure: 'Could not withdraw it', onSuccess }),
            }),
        }
      }
    >
      <TextField name="name" label="Name" required />
      <SelectField name="category" label="Category" options={optionsOf(['TERMS', 'POLICIES'])} />
      <TextAreaField
        name="content"
        label="Text"
        required
        rows={16}
        hint="Plain text. Once published, a version cannot be changed."
      />
      <TickField
        name="isRequired"
        label="Every company must accept it, and is not scanned until it has"
      />
    </FormDrawer>
  );
}

export function Component(): ReactNode {
  const { policies } = usePreloadedQuery<PoliciesScreenQuery>(
    query,
    useLoaderData<PreloadedQuery<PoliciesScreenQuery>>(),
  );
  const mayPublish = useWorkspace().can('appDocuments:create');
  const [draft, setDraft] = useState<{ former?: Policy }>();
  const [read, setRead] = useState<Policy>();
  const publish = mayPublish && (
    <Button size="sm" colorPalette="brand" onClick={() => setDraft({})}>
      <Plus /> Publish
    </Button>
  );
  return (
    <Screen
      title="Terms and Policies"
      description="Your own legal texts. Parapet comes with none."
      actions={publish}
    >
      <Panel flush>
        {policies?.totalCount ? (
          <>
            <DataTable
              label="Terms and Policies"
              rows={policies.nodes}
              onOpen={setRead}
              columns={[
                {
                  header: 'Name',
                  cell: (row) => <CellButton onClick={() => setRead(row)}>{row.name}</CellButton>,
                },
                {
                  header: 'Version',
                  width: '36',
                  cell: (row) => (
                    <>
                      {row.version}{' '}
                      {row.isCurrent && (
                        <Badge ms="2" colorPalette="low">
                          Current
                        </Badge>
                      )}
                    </>
                  ),
                },
                { header: 'Category', width: '28', cell: (row) => titleCase(row.category) },
                {
                  header: 'Acceptance',
                  width: '28',
                  cell: (row) => (row.isRequired ? 'Required' : 'Not asked'),
                },
                {
                  header: 'Published',
                  width: '36',
                  cell: (row) => <Time value={row.publishedAt} />,
                },
                mayPublish && {
                  header: 'Actions',
                  hideHeader: true,
                  width: '32',
                  cell: (row) =>
                    row.isCurrent && (
                      <Button size="xs" variant="outline" onClick={() => setDraft({ former: row })}>
                        New version
                      </Button>
                    ),
                },
              ]}
            />
            <Pagination totalCount={policies.totalCount} pageInfo={policies.pageInfo} />
          </>
        ) : (
          <Empty
            icon={<FileText />}
            title="No policies available at this time."
            hint="With none published, nobody is asked to accept anything."
          />
        )}
      </Panel>
      {draft && <PolicyDrawer former={draft.former} onClose={() => setDraft(undefined)} />}
      {read && (
        <Modal title="Terms and Policies" size="lg" onClose={() => setRead(undefined)}>
          <PolicyText policy={read} />
        </Modal>
      )}
    </Screen>
  );
}
