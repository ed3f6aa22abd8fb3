import { Text } from '@chakra-ui/react';
import { Ban } from 'lucide-react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useMutation, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData, useRevalidator } from 'react-router';
import type { RulesScreenAddMutation } from '../../__generated__/RulesScreenAddMutation.graphql';
import type { RulesScreenQuery } from '../../__generated__/RulesScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { TextField } from '../../ui/fields';
import { showingErrorsIn } from '../../ui/Form';
import { toastSuccess } from '../../ui/toasts';
import { entryVariables } from './entry-view';
import { EntryForm } from './EntryForm';
import { EntryList } from './EntryList';
import { EntryName } from './EntryName';
import { NoCompany } from './NoCompany';
import { ScopeFrame } from './ScopeFrame';

const query = graphql`
  query RulesScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $search: String
    $sort: ScopeEntrySort
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {
      company {
        ...ScopeFrame_company
        outOfScopeRules(search: $search, sort: $sort, first: $first, page: $page) {
          totalCount
          pageInfo {
            currentPage
            lastPage
          }
          nodes {
            id
            kind
            value
            unicode
            reason
            createdAt
          }
        }
      }
    }
  }
`;

export const loader = screenLoader<RulesScreenQuery>(query, entryVariables);

const COVERS = {
  HOST: 'This host only',
  WILDCARD: 'Every name under it',
  CIDR: 'Every address in it',
};

function AddRule(): ReactNode {
  const { company } = useWorkspace();
  const { revalidate } = useRevalidator();
  const form = useForm({ defaultValues: { value: '', reason: '' } });
  const [commit, isSaving] = useMutation<RulesScreenAddMutation>(graphql`
    mutation RulesScreenAddMutation($input: OutOfScopeRuleAddInput!) {
      outOfScopeRuleAdd(input: $input) {
        rule {
          unicode
        }
        userErrors {
          field
          message
        }
      }
    }
  `);
  const add = (fields: { value: string; reason: string }): void => {
    commit({
      variables: { input: { companyId: company?.id, ...fields } },
      ...showingErrorsIn(form, ({ outOfScopeRuleAdd }: RulesScreenAddMutation['response']) => {
        toastSuccess(`${outOfScopeRuleAdd.rule?.unicode} is out of scope`);
        form.reset();
        void revalidate();
      }),
    });
  };
  return (
    <EntryForm
      form={form}
      onSubmit={add}
      isSaving={isSaving}
      submitLabel="Add rule"
      hint="*.dev.example.com covers every name under dev.example.com, but not that name itself. A range is in CIDR form."
    >
      <TextField
        name="value"
        label="Host, wildcard or range"
        required
        input={{ placeholder: '*.dev.example.com', spellCheck: false }}
      />
      <TextField name="reason" label="Reason" input={{ placeholder: 'Run by a supplier' }} />
    </EntryForm>
  );
}

export function Component(): ReactNode {
  const { can, path } = useWorkspace();
  const queryRef = useLoaderData<PreloadedQuery<RulesScreenQuery>>();
  const company = usePreloadedQuery<RulesScreenQuery>(query, queryRef).workspace?.company;
  if (!company) return <NoCompany />;
  return (
    <ScopeFrame company={company} kind="OUT_OF_SCOPE">
      {can('assets:create') && <AddRule />}
      <EntryList
        label="Out-of-scope rules"
        noun="rule"
        entries={company.outOfScopeRules}
        csvPath="/v1/out-of-scope-assets/csv"
        mayRemove={can('assets:delete')}
        consequence="What a removed rule covered comes back into scope, and is scanned again."
        empty={{
          icon: <Ban />,
          hint: 'Add a rule for anything under your domains or ranges that must be left alone.',
        }}
        columns={[
          { header: 'Rule', sortKey: 'VALUE', cell: (rule) => <EntryName entry={rule} /> },
          { header: 'Covers', width: '40', cell: (rule) => COVERS[rule.kind] },
          {
            header: 'Reason',
            cell: ({ reason }) => (
              <Text whiteSpace="normal" overflowWrap="anywhere">
                {reason}
              </Text>
            ),
          },
        ]}
      />
      <Text color="fg.muted">
        What was found only through an excluded asset goes with it.{' '}
        <AppLink to={path('assets/out-of-scope')} textDecoration="underline">
          See the excluded assets
        </AppLink>
      </Text>
    </ScopeFrame>
  );
}
