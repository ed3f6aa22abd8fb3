import { Button, HStack } from '@chakra-ui/react';
import { Building2, Download, Plus, Truck } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { Link, useLoaderData } from 'react-router';
import type { SuppliersScreenQuery } from '../../__generated__/SuppliersScreenQuery.graphql';
import { downloadFile } from '../../app/files';
import { NewRows } from '../../app/live/NewRows';
import { screenLoader } from '../../app/screen-loader';
import { EVERY_MINUTE, useRefresh, WHILE_RUNNING } from '../../app/use-refresh';
import { useWorkspace } from '../../app/workspace';
import { titleCase } from '../../ui/format';
import { FilterMenu } from '../../ui/menus';
import { Panel } from '../../ui/Panel';
import { Screen } from '../../ui/Screen';
import { Empty } from '../../ui/states';
import { chosenIn } from '../../ui/table/filters';
import { Pagination } from '../../ui/table/Pagination';
import { SearchBox } from '../../ui/table/SearchBox';
import { readSearch, tableVariables } from '../../ui/table/view';
import { useAddressFilters } from '../assets/use-address-filters';
import { STEPS } from '../scope/steps';
import { ImpactMatrix } from './ImpactMatrix';
import { GRADES, IMPACTS } from './labels';
import { SORT_KEYS, SupplierTable } from './SupplierTable';
import { SupplierUpsell } from './SupplierUpsell';
import { wordingFor } from './wording';

const GRADE_CHOICES = [...GRADES, 'NONE'] as const;
const IMPACT_CHOICES = [...IMPACTS, 'NONE'] as const;

const query = graphql`
  query SuppliersScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $filter: SupplierFilter!
    $sort: SupplierSort
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {
      company {
        supplierPortfolio {
          limit
          assessingCount
          cells {
            count
          }
          ...ImpactMatrix_portfolio
        }
        suppliers(filter: $filter, sort: $sort, first: $first, page: $page) {
          __id
          totalCount
          pageInfo {
            currentPage
            lastPage
          }
          nodes {
            ...SupplierTable_suppliers
          }
        }
      }
    }
  }
`;

export const loader = screenLoader<SuppliersScreenQuery>(query, ({ url }) => ({
  ...tableVariables(url, SORT_KEYS),
  filter: {
    search: readSearch(url.searchParams),
    grades: chosenIn(url.searchParams.get('grade'), GRADE_CHOICES).map((grade) =>
      grade === 'NONE' ? null : grade,
    ),
    businessImpacts: chosenIn(url.searchParams.get('impact'), IMPACT_CHOICES).map((impact) =>
      impact === 'NONE' ? null : impact,
    ),
  },
}));

function exportQuery(
  companyUuid: string,
  { search, grades, businessImpacts }: SuppliersScreenQuery['variables']['filter'],
): URLSearchParams {
  const fields = {
    company_uuid: companyUuid,
    search,
    grade: grades?.map((grade) => grade ?? 'none').join(),
    business_impact: businessImpacts?.map((impact) => impact?.toLowerCase() ?? 'none').join(),
  };
  return new URLSearchParams(
    Object.entries(fields).flatMap(([name, value]) => (value ? [[name, value]] : [])),
  );
}

export function Component(): ReactNode {
  const { company: current, can, path } = useWorkspace();
  const queryRef = useLoaderData<PreloadedQuery<SuppliersScreenQuery>>();
  const company = usePreloadedQuery<SuppliersScreenQuery>(query, queryRef).workspace?.company;
  const { menu, reset } = useAddressFilters('suppliers');
  const { supplierPortfolio: portfolio, suppliers } = company ?? {};
  useRefresh(
    query,
    queryRef.variables,
    portfolio?.assessingCount ? WHILE_RUNNING : 2 * EVERY_MINUTE,
  );
  const { One, Many, one, many } = wordingFor(current);
  const title = `${One} Risks`;
  if (!current || !portfolio || !suppliers) {
    return (
      <Screen title={title}>
        <Empty
          icon={<Building2 />}
          title="Choose a company"
          hint="Each company has its own suppliers. Press Ctrl+Space to switch to one."
        />
      </Screen>
    );
  }
  const hasAny = portfolio.cells.some(({ count }) => count > 0);
  if (!hasAny && portfolio.limit === 0)
    return (
      <Screen title={title}>
        <SupplierUpsell />
      </Screen>
    );

  const add = can('suppliers:create') && (
    <Button asChild size="sm" colorPalette="brand">
      <Link to={path(STEPS.SUPPLIERS.screen)}>
        <Plus /> Add {Many}
      </Link>
    </Button>
  );
  const description =
    'Graded from what any visitor could see, and from published breaches. Lower scores are better.';
  if (!hasAny) {
    return (
      <Screen title={title} description={description}>
        <Panel>
          <Empty
            icon={<Truck />}
            title="No items yet"
            hint={`Add a ${one} by its domain, and it is rated within minutes.`}
          >
            {add}
          </Empty>
        </Panel>
      </Screen>
    );
  }
  const actions = (
    <>
      <Button
        size="sm"
        variant="outline"
        onClick={() =>
          void downloadFile(
            '/v1/suppliers/csv',
            exportQuery(current.uuid, queryRef.variables.filter),
          )
        }
      >
        <Download /> Export CSV
      </Button>
      {add}
    </>
  );
  return (
    <Screen title={title} description={description} actions={actions}>
      <ImpactMatrix portfolio={portfolio} nouns={[one, many]} />
      <HStack>
        <SearchBox placeholder={`Search ${many}`} />
        <FilterMenu
          label="Grade"
          options={GRADE_CHOICES.map((value) => ({
            value,
            label: value === 'NONE' ? 'Not rated' : value,
          }))}
          {...menu('grade', GRADE_CHOICES)}
        />
        <FilterMenu
          label="Business Impact"
          options={IMPACT_CHOICES.map((value) => ({
            value,
            label: value === 'NONE' ? 'Unset' : titleCase(value),
          }))}
          {...menu('impact', IMPACT_CHOICES)}
        />
      </HStack>
      <NewRows list={suppliers} type="SUPPLIER" nouns={[one, many]} />
      <Panel flush>
        {suppliers.totalCount > 0 ? (
          <>
            <SupplierTable suppliers={suppliers.nodes} />
            <Pagination totalCount={suppliers.totalCount} pageInfo={suppliers.pageInfo} />
          </>
        ) : (
          <Empty title="No results found.">
            <Button size="sm" variant="outline" onClick={reset}>
              Reset
            </Button>
          </Empty>
        )}
      </Panel>
    </Screen>
  );
}
