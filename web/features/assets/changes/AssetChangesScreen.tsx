import { HStack, Input, Text } from '@chakra-ui/react';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { AssetChangesScreenQuery } from '../../../__generated__/AssetChangesScreenQuery.graphql';
import { screenLoader } from '../../../app/screen-loader';
import { useWorkspace } from '../../../app/workspace';
import { Time } from '../../../ui/displays';
import { FilterMenu } from '../../../ui/menus';
import { Panel } from '../../../ui/Panel';
import { Empty } from '../../../ui/states';
import { DataTable } from '../../../ui/table/DataTable';
import { chosenIn, takeFilters } from '../../../ui/table/filters';
import { Pagination } from '../../../ui/table/Pagination';
import { readSearch, tableVariables } from '../../../ui/table/view';
import { dayIn, uuidIn } from '../../risks/filter';
import { AssetsFrame } from '../AssetsFrame';
import { ExportButton } from '../ExportButton';
import { FilterBar } from '../FilterBar';
import { ASSET_TYPES } from '../kinds';
import { AssetLink, Muted } from '../labels';
import { HiddenByFilters, NoCompany } from '../states';
import { useAddressFilters } from '../use-address-filters';
import { BeforeAndAfter, CHANGE_KINDS, ChangeBadge } from './ChangeFeed';

const query = graphql`
  query AssetChangesScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $filter: AssetChangeFilter!
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {
      company {
        ...AssetsFrame_company
        assetChanges(filter: $filter, first: $first, page: $page) {
          totalCount
          pageInfo {
            currentPage
            lastPage
          }
          nodes {
            uuid
            kind
            description
            before
            after
            isFromScan
            createdAt
            asset {
              uuid
              type
              label
              value
            }
          }
        }
      }
    }
  }
`;

const FILTERS_NAME = 'asset-changes';

export const loader = screenLoader<AssetChangesScreenQuery>(query, ({ url }) => {
  const kept = takeFilters(url, FILTERS_NAME);
  const address = url.searchParams;
  const { first, page } = tableVariables(url, [{ key: 'CREATED_AT', direction: 'DESC' }]);
  const filter = {
    search: readSearch(address),
    kinds: chosenIn(address.get('kind'), CHANGE_KINDS),
    types: chosenIn(address.get('type'), ASSET_TYPES),
    assetUuid: uuidIn(address, 'asset_uuid'),
    scanUuid: uuidIn(address, 'scan_uuid'),
    from: dayIn(kept, 'date_from'),
    to: dayIn(kept, 'date_to'),
  };
  return { first, page, filter };
});

export function Component(): ReactNode {
  const { singleCompany } = useWorkspace();
  const filters = useAddressFilters(FILTERS_NAME);
  const queryRef = useLoaderData<PreloadedQuery<AssetChangesScreenQuery>>();
  const company = usePreloadedQuery<AssetChangesScreenQuery>(query, queryRef).workspace?.company;
  const changes = company?.assetChanges;
  if (!singleCompany || !company || !changes) return <NoCompany />;

  const { filter } = queryRef.variables;
  const fields = {
    company_uuid: singleCompany.uuid,
    search: filter.search,
    kind: filter.kinds?.join().toLowerCase(),
    type: filter.types?.join().toLowerCase(),
    asset_uuid: filter.assetUuid,
    scan_uuid: filter.scanUuid,
    date_from: filter.from,
    date_to: filter.to,
  };
  const day = (name: string, label: string): ReactNode => (
    <HStack as="label" color="fg.muted">
      {label}
      <Input
        type="date"
        size="sm"
        w="36"
        color="fg"
        value={filters.kept.values.get(name) ?? ''}
        onChange={(event) => filters.kept.set(name, event.target.value)}
      />
    </HStack>
  );
  const empty = filters.isNarrowed ? (
    <HiddenByFilters onReset={filters.reset} />
  ) : (
    <Empty
      icon={<History />}
      title="No changes yet"
      hint="Whatever a scan finds new, different or gone is recorded here."
    />
  );
  return (
    <AssetsFrame
      company={company}
      title="Changes"
      description="What came into scope, left it, or was found to be different."
      actions={<ExportButton path="/v1/changes/csv" fields={fields} />}
    >
      <FilterBar label="Filter changes" placeholder="Search changes" filters={filters} withTypes>
        <FilterMenu
          label="Change"
          options={CHANGE_KINDS.map((value) => ({ value, label: <ChangeBadge kind={value} /> }))}
          {...filters.menu('kind', CHANGE_KINDS)}
        />
        {day('date_from', 'From')}
        {day('date_to', 'To')}
        {filter.assetUuid && <Muted>Of one asset</Muted>}
        {filter.scanUuid && <Muted>From one scan</Muted>}
      </FilterBar>
      <Panel flush>
        {changes.totalCount === 0 ? (
          empty
        ) : (
          <>
            <DataTable
              label="Changes"
              rows={changes.nodes.map((change) => ({ ...change, id: change.uuid }))}
              columns={[
                {
                  header: 'Change',
                  width: '6.5rem',
                  cell: (row) => <ChangeBadge kind={row.kind} />,
                },
                {
                  header: 'Asset',
                  width: '32%',
                  cell: ({ asset }) => asset && <AssetLink asset={asset} />,
                },
                {
                  header: 'What happened',
                  cell: ({ description, before, after }) => (
                    <>
                      <Text whiteSpace="normal" overflowWrap="anywhere">
                        {description}
                      </Text>
                      <BeforeAndAfter before={before} after={after} />
                    </>
                  ),
                },
                {
                  header: 'Cause',
                  width: '32',
                  isOptional: true,
                  cell: (row) => <Muted>{row.isFromScan ? 'A scan' : 'Scope change'}</Muted>,
                },
                { header: 'When', width: '36', cell: (row) => <Time value={row.createdAt} /> },
              ]}
            />
            <Pagination totalCount={changes.totalCount} pageInfo={changes.pageInfo} />
          </>
        )}
      </Panel>
    </AssetsFrame>
  );
}
