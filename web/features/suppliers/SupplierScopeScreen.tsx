import { Flex, Text } from '@chakra-ui/react';
import { Truck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useMutation, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData, useRevalidator } from 'react-router';
import type {
  BusinessImpact,
  SupplierScopeScreenAddMutation,
} from '../../__generated__/SupplierScopeScreenAddMutation.graphql';
import type { SupplierScopeScreenQuery } from '../../__generated__/SupplierScopeScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useRefresh, WHILE_RUNNING } from '../../app/use-refresh';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { SelectField, TextField } from '../../ui/fields';
import { optionsOf } from '../../ui/options';
import { showingErrorsIn } from '../../ui/Form';
import { formatNumber } from '../../ui/format';
import { toastSuccess } from '../../ui/toasts';
import { ImportButton } from '../imports/ImportButton';
import { entryVariables } from '../scope/entry-view';
import { EntryForm } from '../scope/EntryForm';
import { EntryList } from '../scope/EntryList';
import { NoCompany } from '../scope/NoCompany';
import { ScopeFrame } from '../scope/ScopeFrame';
import { ImpactMenu } from './ImpactMenu';
import { GradeCell, IMPACTS } from './labels';
import { SupplierUpsell } from './SupplierUpsell';
import { wordingFor } from './wording';

const query = graphql`
  query SupplierScopeScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $search: String
    $sort: SupplierSort
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {
      company {
        uuid
        ...ScopeFrame_company
        supplierPortfolio {
          limit
          assessingCount
          cells {
            count
          }
        }
        suppliers(filter: { search: $search }, sort: $sort, first: $first, page: $page) {
          totalCount
          pageInfo {
            currentPage
            lastPage
          }
          nodes {
            id
            uuid
            value: name
            domain
            status
            threatScore {
              grade
            }
            createdAt
            ...ImpactMenu_supplier
          }
        }
      }
    }
  }
`;

export const loader = screenLoader<SupplierScopeScreenQuery>(query, (request) => {
  const { sort, ...view } = entryVariables(request);
  return { ...view, sort: { ...sort, key: sort.key === 'VALUE' ? ('NAME' as const) : sort.key } };
});

interface Fields {
  domain: string;
  name: string;
  businessImpact: BusinessImpact | '';
}

function AddSupplier(): ReactNode {
  const { company } = useWorkspace();
  const { revalidate } = useRevalidator();
  const form = useForm<Fields>({ defaultValues: { domain: '', name: '', businessImpact: '' } });
  const [commit, isSaving] = useMutation<SupplierScopeScreenAddMutation>(graphql`
    mutation SupplierScopeScreenAddMutation($input: SupplierAddInput!) {
      supplierAdd(input: $input) {
        supplier {
          domain
        }
        userErrors {
          field
          message
        }
      }
    }
  `);
  const add = ({ domain, name, businessImpact }: Fields): void =>
    void commit({
      variables: {
        input: {
          companyId: company?.id,
          domain,
          name: name.trim() || null,
          businessImpact: businessImpact || null,
        },
      },
      ...showingErrorsIn(form, ({ supplierAdd }: SupplierScopeScreenAddMutation['response']) => {
        toastSuccess(`${supplierAdd.supplier?.domain} was added`);
        form.reset();
        void revalidate();
      }),
    });
  return (
    <EntryForm
      form={form}
      onSubmit={add}
      isSaving={isSaving}
      submitLabel={`Add ${wordingFor(company).one}`}
      hint="The whole of its registered domain is rated. No port is scanned and no path is guessed, and nobody is told who asked."
    >
      <TextField
        name="domain"
        label="Domain"
        required
        input={{ placeholder: 'example.com', spellCheck: false }}
      />
      <TextField name="name" label="Name" input={{ maxLength: 255 }} />
      <SelectField
        name="businessImpact"
        label="Business Impact"
        placeholder="Unset"
        options={optionsOf(IMPACTS)}
      />
    </EntryForm>
  );
}

export function Component(): ReactNode {
  const { company: current, can, path } = useWorkspace();
  const queryRef = useLoaderData<PreloadedQuery<SupplierScopeScreenQuery>>();
  const company = usePreloadedQuery<SupplierScopeScreenQuery>(query, queryRef).workspace?.company;
  const { limit, assessingCount, cells = [] } = company?.supplierPortfolio ?? {};
  useRefresh(query, queryRef.variables, assessingCount ? WHILE_RUNNING : null);
  if (!company) return <NoCompany />;
  const { Many, one, many } = wordingFor(current);
  const used = cells.reduce((total, { count }) => total + count, 0);
  if (limit === 0 && used === 0)
    return (
      <ScopeFrame company={company} kind="SUPPLIERS">
        <SupplierUpsell />
      </ScopeFrame>
    );
  return (
    <ScopeFrame company={company} kind="SUPPLIERS">
      {can('suppliers:create') && <AddSupplier />}
      <EntryList
        label={Many}
        noun={one}
        entries={company.suppliers}
        csvPath="/v1/suppliers/csv"
        mayRemove={can('suppliers:create')}
        consequence="Your notes, products and disputes for it go too."
        empty={{
          icon: <Truck />,
          hint: 'Start with those that hold your data, or that you could not work without.',
        }}
        columns={[
          {
            header: 'Name',
            sortKey: 'VALUE',
            cell: ({ uuid, value, domain }) => (
              <>
                <AppLink to={path(`supplier-risks/${uuid}`)} fontWeight="medium">
                  {value}
                </AppLink>
                <Text color="fg.muted" fontSize="xs" truncate>
                  {domain}
                </Text>
              </>
            ),
          },
          {
            header: 'Grade',
            width: '28',
            cell: ({ status, threatScore }) => (
              <GradeCell
                status={status}
                threatScore={threatScore && { grade: threatScore.grade }}
              />
            ),
          },
          { header: 'Business Impact', width: '36', cell: (row) => <ImpactMenu supplier={row} /> },
        ]}
      />
      <Flex justify="space-between" align="center" gap="3">
        <Text color="fg.muted">
          {typeof limit === 'number' &&
            `${formatNumber(used)} of the licence's ${formatNumber(limit)} ${many} are in use.`}
        </Text>
        {can('suppliers:create') && <ImportButton kind="suppliers" />}
      </Flex>
    </ScopeFrame>
  );
}
