import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { LeakPostsScreenQuery } from '../../../__generated__/LeakPostsScreenQuery.graphql';
import { screenLoader } from '../../../app/screen-loader';
import { FilterMenu } from '../../../ui/menus';
import { chosenIn } from '../../../ui/table/filters';
import { readSearch, tableVariables } from '../../../ui/table/view';
import { useAddressFilters } from '../../assets/use-address-filters';
import { IntelFrame } from '../IntelFrame';
import { IntelList, LinkFilter } from '../IntelList';
import { ViewSwitch } from '../ViewSwitch';
import { INTEL, uuidIn, NO_UUID } from '../addresses';
import { Charts, Series, Ranking } from '../charts/panels';
import { INCIDENT_VIEWS } from './BreachTable';
import { LEAK_POST_SORT_KEYS, ClaimsNotice, LeakPostTable } from './LeakPostTable';
import { optionsOf } from '../labels';
import { useFeeds } from '../use-feeds';

const query = graphql`
  query LeakPostsScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $filter: LeakPostFilter
    $sort: LeakPostSort
    $first: Int
    $page: Int
    $group: UUID!
    $ofGroup: Boolean!
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    ...useFeeds_query
    leakPostSummary {
      isDemo
      byMonth {
        label
        count
      }
      groups {
        label
        count
        subjectUuid
      }
    }
    threatGroup(uuid: $group) @include(if: $ofGroup) {
      name
    }
    leakPosts(filter: $filter, sort: $sort, first: $first, page: $page) {
      totalCount
      pageInfo {
        currentPage
        lastPage
      }
      nodes {
        ...LeakPostTable_posts
      }
    }
  }
`;

const PERIODS = { 7: 'Last 7 days', 30: 'Last 30 days', 365: 'Last year' };

export const loader = screenLoader<LeakPostsScreenQuery>(query, ({ url }) => {
  const groupUuid = uuidIn(url, 'group');
  const days = Number(chosenIn(url.searchParams.get('days'), Object.keys(PERIODS)).at(-1)) || null;
  return {
    ...tableVariables(url, LEAK_POST_SORT_KEYS),
    filter: { search: readSearch(url.searchParams), groupUuid, days },
    group: groupUuid ?? NO_UUID,
    ofGroup: groupUuid !== null,
  };
});

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<LeakPostsScreenQuery>>();
  const data = usePreloadedQuery<LeakPostsScreenQuery>(query, queryRef);
  const { leakPosts: posts, leakPostSummary: summary, threatGroup } = data;
  const feeds = useFeeds(data, ['RANSOMWARE_LIVE']);
  const period = useAddressFilters('global-intel').menu('days', Object.keys(PERIODS));
  const filters = (
    <>
      <FilterMenu
        label="Seen"
        options={optionsOf(PERIODS)}
        chosen={period.chosen}
        onChange={(chosen) => period.onChange(chosen.slice(-1))}
      />
      {threatGroup && <LinkFilter param="group" label={threatGroup.name} />}
    </>
  );
  return (
    <IntelFrame
      tab="Cyber Incident Activity"
      description="The victims that ransomware groups name on their leak sites."
      feeds={feeds}
      isDemo={summary?.isDemo}
    >
      <ViewSwitch views={INCIDENT_VIEWS} current={INTEL.leakPosts} />
      <ClaimsNotice />
      <Charts>
        <Series title="Claims each month" unit="month" tallies={summary?.byMonth} />
        <Ranking
          title="Groups with the most claims"
          tallies={summary?.groups}
          screenOf={({ subjectUuid }) => `${INTEL.groups}/${subjectUuid}`}
        />
      </Charts>
      <IntelList
        list={posts}
        feeds={feeds}
        placeholder="Search by victim or group"
        filters={filters}
      >
        <LeakPostTable posts={posts?.nodes ?? []} />
      </IntelList>
    </IntelFrame>
  );
}
