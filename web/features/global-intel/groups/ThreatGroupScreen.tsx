import { Grid, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { ThreatGroupScreenQuery } from '../../../__generated__/ThreatGroupScreenQuery.graphql';
import { screenLoader } from '../../../app/screen-loader';
import { defangWithin } from '../../../ui/defang';
import { Defanged } from '../../../ui/Defanged';
import { Facts, LongText, ShortList } from '../../../ui/displays';
import { formatNumber } from '../../../ui/format';
import { Panel } from '../../../ui/Panel';
import { countryName } from '../../assets/labels';
import { IntelDetail, UnknownEntry } from '../IntelFrame';
import { INTEL } from '../addresses';
import { LeakPostTable } from '../incidents/LeakPostTable';
import { Muted, Chips } from '../labels';
import { References, ShowAll, NamedLinks, TechniquesByTactic } from '../linked-panels';
import { IndicatorTable } from '../malware/IndicatorTable';
import { useFeeds } from '../use-feeds';

const query = graphql`
  query ThreatGroupScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $uuid: UUID!
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    ...useFeeds_query
    threatGroup(uuid: $uuid) {
      uuid
      name
      attackId
      aliases
      description
      country
      sectors
      links
      leakSites
      feeds
      isDemo
    }
    malwareFamilies(filter: { groupUuid: $uuid }, sort: { key: NAME }, first: 500) {
      nodes {
        uuid
        name
      }
    }
    techniques(filter: { groupUuid: $uuid }, sort: { key: NAME }, first: 500) {
      nodes {
        uuid
        name
        tactics
      }
    }
    leakPosts(filter: { groupUuid: $uuid }, first: 5) {
      totalCount
      nodes {
        ...LeakPostTable_posts
      }
    }
    indicators(filter: { groupUuid: $uuid }, first: 5) {
      totalCount
      nodes {
        feed
        ...IndicatorTable_indicators
      }
    }
  }
`;

export const loader = screenLoader<ThreatGroupScreenQuery>(query, ({ params }) => ({
  uuid: params.groupUuid ?? '',
}));

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<ThreatGroupScreenQuery>>();
  const data = usePreloadedQuery<ThreatGroupScreenQuery>(query, queryRef);
  const { threatGroup: group, malwareFamilies, techniques, leakPosts: posts, indicators } = data;
  const shown = [
    ...(group?.feeds ?? ['ATTACK' as const, 'MISP' as const]),
    ...(indicators?.nodes.map(({ feed }) => feed) ?? []),
  ];
  const feeds = useFeeds(data, shown);
  if (!group)
    return <UnknownEntry tab="Threat Group Activity" title="Threat group" feeds={feeds} />;
  const showAll = (screen: string, count: number): ReactNode => (
    <ShowAll screen={`${screen}?group=${group.uuid}`} label={`Show all ${formatNumber(count)}`} />
  );
  const sites = group.leakSites.map((site) => <Defanged key={site} value={site} />);
  return (
    <IntelDetail
      tab="Threat Group Activity"
      title={group.name}
      description="Threat group"
      isDemo={group.isDemo}
      feeds={feeds}
    >
      <Grid templateColumns="minmax(0, 1fr) minmax(0, 1fr)" gap="4">
        <Panel title="About">
          {group.description ? (
            <LongText text={defangWithin(group.description)} />
          ) : (
            <Muted>No loaded feed describes it.</Muted>
          )}
        </Panel>
        <Panel title="Details">
          <Facts
            facts={[
              ['Also known as', group.aliases.length > 0 && <Chips names={group.aliases} />],
              ['Suspected country', group.country && countryName(group.country)],
              ['Has attacked', group.sectors.join(', ')],
              ['ATT&CK ID', group.attackId],
              ['Leak sites', sites.length > 0 && <ShortList items={sites} />],
            ]}
          />
        </Panel>
      </Grid>
      <NamedLinks
        title="Malware and tools"
        screen={INTEL.malware}
        entries={malwareFamilies?.nodes}
      />
      {posts && posts.totalCount > 0 && (
        <Panel
          flush
          title="Latest claims, unverified"
          action={showAll(INTEL.leakPosts, posts.totalCount)}
        >
          <LeakPostTable posts={posts.nodes} isBrief />
        </Panel>
      )}
      <TechniquesByTactic techniques={techniques?.nodes} />
      {indicators && indicators.totalCount > 0 && (
        <Panel
          flush
          title="Indicators of its malware"
          action={showAll(INTEL.indicators, indicators.totalCount)}
        >
          <Text px="5" pb="3" color="fg.muted">
            Others use the same malware, so these may not be this group’s own.
          </Text>
          <IndicatorTable indicators={indicators.nodes} />
        </Panel>
      )}
      <References links={group.links} />
    </IntelDetail>
  );
}
