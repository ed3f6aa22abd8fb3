import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { BreachesScreenQuery } from '../../../__generated__/BreachesScreenQuery.graphql';
import { screenLoader } from '../../../app/screen-loader';
import { FilterMenu } from '../../../ui/menus';
import { chosenIn } from '../../../ui/table/filters';
import { readSearch, tableVariables } from '../../../ui/table/view';
import { useAddressFilters } from '../../assets/use-address-filters';
import { IntelFrame } from '../IntelFrame';
import { IntelList } from '../IntelList';
import { ViewSwitch } from '../ViewSwitch';
import { INTEL } from '../addresses';
import { Charts, Series, Ranking } from '../charts/panels';
import { INCIDENT_VIEWS, BREACH_SORT_KEYS, BreachTable } from './BreachTable';
import { optionsOf, labelsChosen } from '../labels';
import { useFeeds } from '../use-feeds';

const query = graphql`
  query BreachesScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $filter: BreachFilter
    $sort: BreachSort
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    ...useFeeds_query
    breachSummary {
      isDemo
      byMonth {
        label
        count
      }
      dataClasses {
        label
        count
      }
    }
    breaches(filter: $filter, sort: $sort, first: $first, page: $page) {
      totalCount
      pageInfo {
        currentPage
        lastPage
      }
      nodes {
        ...BreachTable_breaches
      }
    }
  }
`;

const EXPOSED = {
  PASSWORDS: 'Passwords',
  PHONES: 'Phone numbers',
  ADDRESSES: 'Physical addresses',
  BIRTHS: 'Dates of birth',
  CARDS: 'Credit cards',
  IDS: 'Government issued IDs',
};
const STANDINGS = { VERIFIED: 'Verified', STEALER: 'Stealer logs' };

export const loader = screenLoader<BreachesScreenQuery>(query, ({ url }) => {
  const only = chosenIn(url.searchParams.get('only'), Object.keys(STANDINGS));
  const filter = {
    search: readSearch(url.searchParams),
    dataClasses: labelsChosen(url, 'exposed', EXPOSED),
    isVerified: only.includes('VERIFIED') || null,
    isStealerLog: only.includes('STEALER') || null,
  };
  return { ...tableVariables(url, BREACH_SORT_KEYS), filter };
});

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<BreachesScreenQuery>>();
  const data = usePreloadedQuery<BreachesScreenQuery>(query, queryRef);
  const { breaches, breachSummary: summary } = data;
  const feeds = useFeeds(data, ['HIBP_BREACHES']);
  const { menu } = useAddressFilters('global-intel');
  const filters = (
    <>
      <FilterMenu
        label="Exposed"
        options={optionsOf(EXPOSED)}
        {...menu('exposed', Object.keys(EXPOSED))}
      />
      <FilterMenu
        label="Only"
        options={optionsOf(STANDINGS)}
        {...menu('only', Object.keys(STANDINGS))}
      />
    </>
  );
  return (
    <IntelFrame
      tab="Cyber Incident Activity"
      description="Data breaches that have become public, and what each exposed."
      feeds={feeds}
      isDemo={summary?.isDemo}
    >
      <ViewSwitch views={INCIDENT_VIEWS} current={INTEL.breaches} />
      <Charts>
        <Series title="Breaches made public each month" unit="month" tallies={summary?.byMonth} />
        <Ranking title="Most often exposed" tallies={summary?.dataClasses} />
      </Charts>
      <IntelList list={breaches} feeds={feeds} placeholder="Search breaches" filters={filters}>
        <BreachTable breaches={breaches?.nodes ?? []} />
      </IntelList>
    </IntelFrame>
  );
}
