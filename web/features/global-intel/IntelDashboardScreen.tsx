import { SimpleGrid, Text } from '@chakra-ui/react';
import { Biohazard, DatabaseZap, Flame, Megaphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { IntelDashboardScreenQuery } from '../../__generated__/IntelDashboardScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { Panel } from '../../ui/Panel';
import { Tile } from '../dashboard/Tile';
import { IntelFrame } from './IntelFrame';
import { NoEntries } from './NoEntries';
import { INTEL } from './addresses';
import { Charts, Series, Ranking } from './charts/panels';
import { BreachTable } from './incidents/BreachTable';
import { LeakPostTable } from './incidents/LeakPostTable';
import { ShowAll } from './linked-panels';
import { useFeeds } from './use-feeds';
import { CVE_FEEDS, CveTable } from './vulnerabilities/CveTable';

const query = graphql`
  query IntelDashboardScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    ...useFeeds_query
    cveSummary {
      isDemo
      totalCount
      exploitedCount
      recentlyExploitedCount
      exploitedByMonth {
        label
        count
      }
    }
    breachSummary {
      isDemo
      totalCount
      recentCount
    }
    leakPostSummary {
      isDemo
      totalCount
      recentCount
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
    indicatorSummary {
      isDemo
      totalCount
      recentCount
      families {
        label
        count
        subjectUuid
      }
    }
    cves(filter: { isExploited: true }, sort: { key: EXPLOITED_AT }, first: 5) {
      nodes {
        ...CveTable_cves
      }
    }
    breaches(first: 5) {
      nodes {
        ...BreachTable_breaches
      }
    }
    leakPosts(first: 5) {
      nodes {
        ...LeakPostTable_posts
      }
    }
  }
`;

const EXPLOITED = `${INTEL.cves}?threat=exploited&sort_by=exploited_at`;

export const loader = screenLoader<IntelDashboardScreenQuery>(query, () => ({}));

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<IntelDashboardScreenQuery>>();
  const data = usePreloadedQuery<IntelDashboardScreenQuery>(query, queryRef);
  const {
    cveSummary: cves,
    breachSummary: breaches,
    leakPostSummary: posts,
    indicatorSummary: indicators,
  } = data;
  const feeds = useFeeds(data, [
    ...CVE_FEEDS,
    'HIBP_BREACHES',
    'RANSOMWARE_LIVE',
    'URLHAUS',
    'THREATFOX',
  ]);
  const { path } = useWorkspace();
  const summaries = [cves, breaches, posts, indicators];
  const isAllDemo = summaries.every((summary) => summary?.isDemo);
  // Beside real figures, each invented one says so itself.
  const marked = (title: string, summary: (typeof summaries)[number]): string =>
    summary?.isDemo && !isAllDemo ? `${title} (demo data)` : title;
  const none = (wanted: string): ReactNode => (
    <NoEntries feeds={feeds.filter(({ key }) => key === wanted)} />
  );
  const tiles = [
    [
      marked('Newly exploited', cves),
      Flame,
      cves?.recentlyExploitedCount,
      cves?.exploitedCount,
      EXPLOITED,
    ],
    [
      marked('New breaches', breaches),
      DatabaseZap,
      breaches?.recentCount,
      breaches?.totalCount,
      INTEL.breaches,
    ],
    [
      marked('Ransomware claims', posts),
      Megaphone,
      posts?.recentCount,
      posts?.totalCount,
      INTEL.leakPosts,
    ],
    [
      marked('Malware indicators', indicators),
      Biohazard,
      indicators?.recentCount,
      indicators?.totalCount,
      INTEL.indicators,
    ],
  ] as const;
  return (
    <IntelFrame
      tab="Dashboard"
      description="What attackers are exploiting, and who has been hit."
      feeds={feeds}
      isDemo={isAllDemo}
    >
      <SimpleGrid columns={4} gap="4">
        {tiles.map(([label, Icon, recent = 0, total, screen]) => (
          <Tile
            key={screen}
            icon={<Icon size={18} />}
            label={label}
            count={recent}
            to={path(screen)}
          >
            <Text color="fg.muted" fontSize="xs">
              {total ? 'in 30 days' : 'none loaded'}
            </Text>
          </Tile>
        ))}
      </SimpleGrid>
      <Panel
        flush
        title={marked('Latest known exploited vulnerabilities', cves)}
        action={<ShowAll screen={EXPLOITED} label="All exploited" />}
      >
        {data.cves?.nodes.length ? <CveTable cves={data.cves.nodes} /> : none('KEV')}
      </Panel>
      <Charts>
        <Series
          title={marked('Newly exploited each month', cves)}
          unit="month"
          tallies={cves?.exploitedByMonth}
        />
        <Series
          title={marked('Ransomware claims each month', posts)}
          unit="month"
          tallies={posts?.byMonth}
        />
      </Charts>
      <SimpleGrid columns={{ base: 1, xl: 2 }} gap="4">
        <Panel
          flush
          title={marked('Latest breaches', breaches)}
          action={<ShowAll screen={INTEL.breaches} label="All breaches" />}
        >
          {data.breaches?.nodes.length ? (
            <BreachTable breaches={data.breaches.nodes} isBrief />
          ) : (
            none('HIBP_BREACHES')
          )}
        </Panel>
        <Panel
          flush
          title={marked('Latest ransomware claims, unverified', posts)}
          action={<ShowAll screen={INTEL.leakPosts} label="All claims" />}
        >
          {data.leakPosts?.nodes.length ? (
            <LeakPostTable posts={data.leakPosts.nodes} isBrief />
          ) : (
            none('RANSOMWARE_LIVE')
          )}
        </Panel>
      </SimpleGrid>
      <Charts>
        <Ranking
          title={marked('Most active malware', indicators)}
          tallies={indicators?.families}
          screenOf={({ subjectUuid }) => `${INTEL.malware}/${subjectUuid}`}
        />
        <Ranking
          title={marked('Groups with the most claims', posts)}
          tallies={posts?.groups}
          screenOf={({ subjectUuid }) => `${INTEL.groups}/${subjectUuid}`}
        />
      </Charts>
    </IntelFrame>
  );
}
