import { Button } from '@chakra-ui/react';
import { SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { Link, useLoaderData, useLocation } from 'react-router';
import type { AssetListScreenQuery } from '../../../__generated__/AssetListScreenQuery.graphql';
import { screenLoader } from '../../../app/screen-loader';
import { useWorkspace } from '../../../app/workspace';
import { Empty } from '../../../ui/states';
import { tableVariables } from '../../../ui/table/view';
import { AssetsFrame } from '../AssetsFrame';
import { AddAssetButton } from '../editing/AddAssetButton';
import { ExportButton } from '../ExportButton';
import { AddDomainButton, HiddenByFilters, NoCompany } from '../states';
import { useAddressFilters } from '../use-address-filters';
import { AssetFilters } from './AssetFilters';
import { AssetTable } from './AssetTable';
import { assetFilterAt, exportFields, filtersName, SORT_KEYS } from './filter';
import { listAt, type AssetList } from './lists';

const query = graphql`
  query AssetListScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $filter: AssetFilter!
    $sort: AssetSort
    $first: Int
    $page: Int
    $withRecords: Boolean!
    $withHosting: Boolean!
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {
      company {
        ...AssetsFrame_company
        ...AssetFilters_company @arguments(withHosting: $withHosting)
        assets(filter: $filter, sort: $sort, first: $first, page: $page) {
          ...row_assets @arguments(withRecords: $withRecords)
        }
      }
    }
  }
`;

/** Every list of assets: the last step of the address says which. */
export const loader = screenLoader<AssetListScreenQuery>(query, ({ url }) => {
  const list = listAt(url.pathname);
  return {
    ...tableVariables(url, SORT_KEYS),
    filter: assetFilterAt(url, list),
    withRecords: list.type === 'SUB_DOMAIN',
    withHosting: list.type === 'IP_ADDRESS' || list.standing === 'DEPENDENCY',
  };
});

function ScopeLink({ step, children }: { step: string; children: string }): ReactNode {
  return (
    <Button asChild size="sm" variant="outline">
      <Link to={useWorkspace().path(`settings/scope/${step}`)}>
        <SlidersHorizontal /> {children}
      </Link>
    </Button>
  );
}

/** The way to add to a list. */
function OwnAction({ list: { type, standing } }: { list: AssetList }): ReactNode {
  if (standing === 'OUT_OF_SCOPE') {
    return <ScopeLink step="out-of-scope">Out-of-scope rules</ScopeLink>;
  }
  if (type === 'IP_RANGE') return <ScopeLink step="ip-address-ranges">Ranges in scope</ScopeLink>;
  if (type === 'DOMAIN' || (!type && !standing)) return <AddDomainButton />;
  return type && <AddAssetButton type={type} />;
}

export function Component(): ReactNode {
  const { singleCompany } = useWorkspace();
  const list = listAt(useLocation().pathname);
  const filters = useAddressFilters(filtersName(list));
  const queryRef = useLoaderData<PreloadedQuery<AssetListScreenQuery>>();
  const company = usePreloadedQuery<AssetListScreenQuery>(query, queryRef).workspace?.company;
  if (!singleCompany || !company?.assets) return <NoCompany />;

  const fields = { ...exportFields(queryRef.variables.filter), company_uuid: singleCompany.uuid };
  const actions = (
    <>
      <ExportButton path={`/v1/${list.collection}/csv`} fields={fields} />
      <OwnAction list={list} />
    </>
  );
  const empty = filters.isNarrowed ? (
    <HiddenByFilters onReset={filters.reset} />
  ) : (
    <Empty title="No Assets To Display" hint={list.whenEmpty} />
  );
  return (
    <AssetsFrame
      company={company}
      title={list.title}
      description={list.description}
      actions={actions}
    >
      <AssetFilters company={company} list={list} filters={filters} />
      <AssetTable assets={company.assets} list={list} empty={empty} />
    </AssetsFrame>
  );
}
