import { Text } from '@chakra-ui/react';
import { TextSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useMutation, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData, useRevalidator } from 'react-router';
import type {
  SearchChannel,
  SearchTermsScreenAddMutation,
} from '../../__generated__/SearchTermsScreenAddMutation.graphql';
import type { SearchTermsScreenQuery } from '../../__generated__/SearchTermsScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { SelectField, TextField } from '../../ui/fields';
import { showingErrorsIn } from '../../ui/Form';
import { entryVariables } from '../scope/entry-view';
import { EntryForm } from '../scope/EntryForm';
import { EntryList } from '../scope/EntryList';
import { NoCompany } from '../scope/NoCompany';
import { ScopeFrame } from '../scope/ScopeFrame';

const query = graphql`
  query SearchTermsScreenQuery(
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
        searchTerms(search: $search, sort: $sort, first: $first, page: $page) {
          totalCount
          pageInfo {
            currentPage
            lastPage
          }
          nodes {
            id
            value: label
            channel
            createdAt
          }
        }
      }
    }
  }
`;

export const loader = screenLoader<SearchTermsScreenQuery>(query, entryVariables);

const CHANNELS: Record<SearchChannel, string> = {
  BOTH: 'Surface web and dark web',
  SURFACE_WEB: 'Surface web only',
  DARK_WEB: 'Dark web only',
};

interface Fields {
  label: string;
  channel: SearchChannel;
}

function AddTerm(): ReactNode {
  const { company } = useWorkspace();
  const { revalidate } = useRevalidator();
  const form = useForm<Fields>({ defaultValues: { label: '', channel: 'BOTH' } });
  const [commit, isSaving] = useMutation<SearchTermsScreenAddMutation>(graphql`
    mutation SearchTermsScreenAddMutation($input: SearchTermAddInput!) {
      searchTermAdd(input: $input) {
        userErrors {
          field
          message
        }
      }
    }
  `);
  const add = (fields: Fields): void =>
    void commit({
      variables: { input: { companyId: company?.id, ...fields } },
      ...showingErrorsIn(form, () => {
        form.reset();
        void revalidate();
      }),
    });
  return (
    <EntryForm
      form={form}
      onSubmit={add}
      isSaving={isSaving}
      submitLabel="Add term"
      hint="Choose names that only you use. A term that is looked for on the dark web is sent to the services that your provider has turned on."
    >
      <TextField name="label" label="Search term" required input={{ maxLength: 255 }} />
      <SelectField
        name="channel"
        label="Look on"
        options={Object.entries(CHANNELS).map(([value, label]) => ({ value, label }))}
      />
    </EntryForm>
  );
}

export function Component(): ReactNode {
  const { can, path } = useWorkspace();
  const queryRef = useLoaderData<PreloadedQuery<SearchTermsScreenQuery>>();
  const company = usePreloadedQuery<SearchTermsScreenQuery>(query, queryRef).workspace?.company;
  if (!company) return <NoCompany />;
  return (
    <ScopeFrame company={company} kind="SEARCH_TERMS">
      {can('assets:create') && <AddTerm />}
      <EntryList
        label="Search terms"
        noun="term"
        entries={company.searchTerms}
        csvPath="/v1/external-search-terms/csv"
        mayRemove={can('assets:delete')}
        consequence="What it has already found stays."
        empty={{
          icon: <TextSearch />,
          hint: 'Add the names of products and projects that a leak or a story would use.',
        }}
        columns={[
          {
            header: 'Term',
            sortKey: 'VALUE',
            cell: ({ value }) => (
              <Text fontWeight="medium" truncate>
                {value}
              </Text>
            ),
          },
          { header: 'Looked for on', width: '56', cell: ({ channel }) => CHANNELS[channel] },
        ]}
      />
      <Text color="fg.muted">
        The company&apos;s name, brand names and domains are looked for in the news without a term.{' '}
        <AppLink to={path('intelligence/surface-web-intelligence')} textDecoration="underline">
          See what was found
        </AppLink>
      </Text>
    </ScopeFrame>
  );
}
