import { Button, HStack, Menu } from '@chakra-ui/react';
import { Building2, Download, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { Navigate, useLoaderData, useRevalidator } from 'react-router';
import type { CompanyListScreenQuery } from '../../__generated__/CompanyListScreenQuery.graphql';
import { downloadFile } from '../../app/files';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { DropMenu, MenuButton } from '../../ui/menus';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { takeFilters, useFilters } from '../../ui/table/filters';
import { Pagination } from '../../ui/table/Pagination';
import { SearchBox } from '../../ui/table/SearchBox';
import { readSearch, tableVariables } from '../../ui/table/view';
import { ImportButton } from '../imports/ImportButton';
import { CompaniesFrame } from './CompaniesFrame';
import { CompanyDrawer } from './CompanyDrawer';
import { COMPANY_SORT_KEYS, CompanyTable } from './CompanyTable';

const query = graphql`
  query CompanyListScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $filter: CompanyFilter
    $sort: CompanySort
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {
      companies(filter: $filter, sort: $sort, first: $first, page: $page) {
        totalCount
        pageInfo {
          currentPage
          lastPage
        }
        nodes {
          id
          ...CompanyTable_companies
          ...CompanyDrawer_company
        }
      }
    }
  }
`;

const LICENCE_FILTERS = { default: 'All licences', trial: 'Trials', expired: 'Expired' };

export const loader = screenLoader<CompanyListScreenQuery>(query, ({ url }) => {
  const trial = takeFilters(url, 'companies').get('trial');
  return {
    ...tableVariables(url, COMPANY_SORT_KEYS),
    filter: {
      search: readSearch(url.searchParams),
      tiers: trial === 'trial' ? ['TRIAL'] : null,
      onlyExpired: trial === 'expired',
    },
  };
});

export function Component(): ReactNode {
  const { can, organisation, path } = useWorkspace();
  const queryRef = useLoaderData<PreloadedQuery<CompanyListScreenQuery>>();
  const companies = usePreloadedQuery<CompanyListScreenQuery>(query, queryRef).workspace?.companies;
  const filters = useFilters('companies');
  const { revalidate } = useRevalidator();
  const [editingId, setEditingId] = useState<string>();
  if (!companies) return <Navigate to={path('')} replace />;

  const search = queryRef.variables.filter?.search;
  const options = Object.entries(LICENCE_FILTERS);
  const [trial, trialLabel] = options.find(([value]) => value === filters.values.get('trial')) ?? [
    'default',
    LICENCE_FILTERS.default,
  ];
  const exportQuery = new URLSearchParams({
    trial,
    search: search ?? '',
    organisation_uuid: organisation?.uuid ?? '',
  });
  const actions = (
    <>
      <Button
        size="sm"
        variant="outline"
        onClick={() => void downloadFile('/v1/companies/export/csv', exportQuery)}
      >
        <Download /> Export CSV
      </Button>
      {can('companies:create') && <ImportButton kind="companies" />}
      {can('companies:create') && (
        <Button size="sm" colorPalette="brand" onClick={() => setEditingId('new')}>
          <Plus /> Add company
        </Button>
      )}
    </>
  );
  return (
    <CompaniesFrame actions={actions}>
      <HStack>
        <SearchBox placeholder="Search companies" />
        <DropMenu trigger={<MenuButton>{trialLabel}</MenuButton>}>
          {options.map(([value, label]) => (
            <Menu.Item key={value} value={value} onSelect={() => filters.set('trial', value)}>
              {label}
            </Menu.Item>
          ))}
        </DropMenu>
      </HStack>
      <Panel flush>
        {companies.nodes.length > 0 ? (
          <>
            <CompanyTable
              companies={companies.nodes}
              isSortable
              onEdit={can('companies:update') ? setEditingId : undefined}
            />
            <Pagination totalCount={companies.totalCount} pageInfo={companies.pageInfo} />
          </>
        ) : (
          <Empty icon={<Building2 />} title="No results found.">
            <Button size="sm" variant="outline" onClick={() => filters.reset()}>
              Reset
            </Button>
          </Empty>
        )}
      </Panel>
      {editingId && (
        <CompanyDrawer
          company={companies.nodes.find(({ id }) => id === editingId) ?? null}
          onClose={() => setEditingId(undefined)}
          onSaved={() => {
            setEditingId(undefined);
            void revalidate();
          }}
        />
      )}
    </CompaniesFrame>
  );
}
