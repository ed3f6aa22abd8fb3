import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { CvesScreenQuery } from '../../../__generated__/CvesScreenQuery.graphql';
import { screenLoader } from '../../../app/screen-loader';
import { SEVERITIES } from '../../../ui/badges';
import { formatNumber, titleCase } from '../../../ui/format';
import { FilterMenu } from '../../../ui/menus';
import { chosenIn } from '../../../ui/table/filters';
import { readSearch, tableVariables } from '../../../ui/table/view';
import { useAddressFilters } from '../../assets/use-address-filters';
import { IntelFrame } from '../IntelFrame';
import { IntelList } from '../IntelList';
import { INTEL } from '../addresses';
import { Charts, Series, Ranking } from '../charts/panels';
import { Muted, optionsOf } from '../labels';
import { useFeeds } from '../use-feeds';
import { CVE_FEEDS, CVE_SORT_KEYS, CveTable } from './CveTable';

const query = graphql`
  query CvesScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $filter: CveFilter
    $sort: CveSort
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    ...useFeeds_query
    cveSummary {
      publishedByMonth {
        label
        count
      }
      exploitedVendors {
        label
        count
      }
    }
    cves(filter: $filter, sort: $sort, first: $first, page: $page) {
      totalCount
      pageInfo {
        currentPage
        lastPage
      }
      nodes {
        isDemo
        ...CveTable_cves
      }
    }
  }
`;

const THREATS = {
  EXPLOITED: 'Known exploited',
  RANSOMWARE: 'Used by ransomware',
  LIKELY: 'EPSS of 10% or more',
};
const MAX_COUNTED = 1000;

export const loader = screenLoader<CvesScreenQuery>(query, ({ url }) => {
  const threats = chosenIn(url.searchParams.get('threat'), Object.keys(THREATS));
  const filter = {
    search: readSearch(url.searchParams),
    severities: chosenIn(url.searchParams.get('cvss'), SEVERITIES),
    isExploited: threats.includes('EXPLOITED') || null,
    isUsedByRansomware: threats.includes('RANSOMWARE') || null,
    minEpss: threats.includes('LIKELY') ? 0.1 : null,
  };
  return { ...tableVariables(url, CVE_SORT_KEYS), filter };
});

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<CvesScreenQuery>>();
  const data = usePreloadedQuery<CvesScreenQuery>(query, queryRef);
  const { cves, cveSummary: summary } = data;
  const feeds = useFeeds(data, CVE_FEEDS);
  const { menu } = useAddressFilters('global-intel');
  const filters = (
    <>
      <FilterMenu
        label="Severity"
        options={SEVERITIES.map((value) => ({ value, label: titleCase(value) }))}
        {...menu('cvss', SEVERITIES)}
      />
      <FilterMenu
        label="Threat"
        options={optionsOf(THREATS)}
        {...menu('threat', Object.keys(THREATS))}
      />
      {queryRef.variables.filter?.search && cves?.totalCount === MAX_COUNTED && (
        <Muted>
          Only the first {formatNumber(MAX_COUNTED)} are listed. Add a word to narrow the search.
        </Muted>
      )}
    </>
  );
  return (
    <IntelFrame
      tab="Vulnerabilities"
      description="Published CVEs, how likely each is to be exploited, and which already are."
      feeds={feeds}
      isDemo={cves?.nodes[0]?.isDemo}
    >
      <Charts>
        <Series title="Published each month" unit="month" tallies={summary?.publishedByMonth} />
        <Ranking
          title="Most exploited vendors"
          tallies={summary?.exploitedVendors}
          screenOf={({ label }) =>
            `${INTEL.cves}?threat=exploited&search=${encodeURIComponent(label)}`
          }
        />
      </Charts>
      <IntelList list={cves} feeds={feeds} placeholder="Search by CVE or product" filters={filters}>
        <CveTable cves={cves?.nodes ?? []} isSortable />
      </IntelList>
    </IntelFrame>
  );
}
