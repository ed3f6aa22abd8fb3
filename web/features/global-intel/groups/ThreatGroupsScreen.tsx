import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData, useNavigate } from 'react-router';
import type { ThreatGroupsScreenQuery } from '../../../__generated__/ThreatGroupsScreenQuery.graphql';
import { screenLoader } from '../../../app/screen-loader';
import { useWorkspace } from '../../../app/workspace';
import { AppLink } from '../../../ui/AppLink';
import { Time } from '../../../ui/displays';
import { FilterMenu } from '../../../ui/menus';
import { DataTable } from '../../../ui/table/DataTable';
import { chosenIn } from '../../../ui/table/filters';
import { readSearch, tableVariables } from '../../../ui/table/view';
import { countryName } from '../../assets/labels';
import { useAddressFilters } from '../../assets/use-address-filters';
import { IntelFrame } from '../IntelFrame';
import { IntelList } from '../IntelList';
import { INTEL } from '../addresses';
import { Charts, Ranking } from '../charts/panels';
import { Muted, Figure, TwoLines } from '../labels';
import { useFeeds } from '../use-feeds';

const query = graphql`
  query ThreatGroupsScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $filter: ThreatGroupFilter
    $sort: ThreatGroupSort
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    ...useFeeds_query
    threatGroupSummary {
      isDemo
      countries {
        label
        count
      }
      sectors {
        label
        count
      }
    }
    threatGroups(filter: $filter, sort: $sort, first: $first, page: $page) {
      totalCount
      pageInfo {
        currentPage
        lastPage
      }
      nodes {
        id
        uuid
        name
        aliases
        country
        malwareCount
        techniqueCount
        leakPostCount
        lastPostAt
      }
    }
  }
`;

const SORT_KEYS = [
  { key: 'ACTIVE_AT', direction: 'DESC' },
  { key: 'NAME', direction: 'ASC' },
  { key: 'MALWARE_COUNT', direction: 'DESC' },
  { key: 'TECHNIQUE_COUNT', direction: 'DESC' },
  { key: 'LEAK_POST_COUNT', direction: 'DESC' },
] as const;
const FEEDS = ['ATTACK', 'MISP', 'RANSOMWARE_LIVE'] as const;

export const loader = screenLoader<ThreatGroupsScreenQuery>(query, ({ url }) => ({
  ...tableVariables(url, SORT_KEYS),
  filter: {
    search: readSearch(url.searchParams),
    countries: url.searchParams
      .get('country')
      ?.toUpperCase()
      .match(/\b[A-Z]{2}\b/g),
    feeds: chosenIn(url.searchParams.get('source'), FEEDS),
  },
}));

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<ThreatGroupsScreenQuery>>();
  const data = usePreloadedQuery<ThreatGroupsScreenQuery>(query, queryRef);
  const { threatGroups: groups, threatGroupSummary: summary } = data;
  const feeds = useFeeds(data, FEEDS);
  const { menu } = useAddressFilters('global-intel');
  const { path } = useWorkspace();
  const navigate = useNavigate();
  const addressOf = ({ uuid }: { uuid: string }): string => path(`${INTEL.groups}/${uuid}`);
  const countries = summary?.countries.map(({ label }) => label) ?? [];
  const filters = (
    <>
      {countries.length > 0 && (
        <FilterMenu
          label="Country"
          options={countries.map((value) => ({ value, label: countryName(value) }))}
          {...menu('country', countries)}
        />
      )}
      <FilterMenu
        label="Source"
        options={feeds.map(({ key, name }) => ({ value: key, label: name }))}
        {...menu('source', FEEDS)}
      />
    </>
  );
  return (
    <IntelFrame
      tab="Threat Group Activity"
      description="Each group under all its names, with its malware, techniques and claims."
      feeds={feeds}
      isDemo={summary?.isDemo}
    >
      <Charts>
        <Ranking
          title="Groups by suspected country"
          tallies={summary?.countries}
          nameOf={countryName}
          screenOf={({ label }) => `${INTEL.groups}?country=${encodeURIComponent(label)}`}
        />
        <Ranking
          title="Most attacked sectors"
          tallies={summary?.sectors}
          screenOf={({ label }) => `${INTEL.groups}?search=${encodeURIComponent(label)}`}
        />
      </Charts>
      <IntelList
        list={groups}
        feeds={feeds}
        placeholder="Search by name or alias"
        filters={filters}
      >
        <DataTable
          label="Threat groups"
          rows={groups?.nodes ?? []}
          sortKeys={SORT_KEYS}
          onOpen={(row) => void navigate(addressOf(row))}
          columns={[
            {
              header: 'Group',
              sortKey: 'NAME',
              cell: (row) => (
                <TwoLines below={row.aliases.join(', ')}>
                  <AppLink to={addressOf(row)}>{row.name}</AppLink>
                </TwoLines>
              ),
            },
            {
              header: 'Suspected country',
              width: '44',
              isOptional: true,
              cell: ({ country }) => <Muted>{country ? countryName(country) : '–'}</Muted>,
            },
            {
              header: 'Malware',
              sortKey: 'MALWARE_COUNT',
              width: '24',
              cell: (row) => <Figure value={row.malwareCount} />,
            },
            {
              header: 'Techniques',
              sortKey: 'TECHNIQUE_COUNT',
              width: '28',
              cell: (row) => <Figure value={row.techniqueCount} />,
            },
            {
              header: 'Claims',
              sortKey: 'LEAK_POST_COUNT',
              width: '24',
              cell: (row) => <Figure value={row.leakPostCount} />,
            },
            {
              header: 'Last claim',
              sortKey: 'ACTIVE_AT',
              width: '32',
              cell: ({ lastPostAt }) => (
                <Muted>{lastPostAt ? <Time value={lastPostAt} /> : '–'}</Muted>
              ),
            },
          ]}
        />
      </IntelList>
    </IntelFrame>
  );
}
