import { Grid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { TechniqueScreenQuery } from '../../../__generated__/TechniqueScreenQuery.graphql';
import { screenLoader } from '../../../app/screen-loader';
import { Facts, LongText } from '../../../ui/displays';
import { Panel } from '../../../ui/Panel';
import { IntelDetail, UnknownEntry } from '../IntelFrame';
import { INTEL } from '../addresses';
import { NamedLinks, tacticName } from '../linked-panels';
import { useFeeds } from '../use-feeds';

const query = graphql`
  query TechniqueScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $uuid: UUID!
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    ...useFeeds_query
    technique(uuid: $uuid) {
      name
      attackId
      description
      tactics
      platforms
      isDemo
    }
    threatGroups(filter: { techniqueUuid: $uuid }, sort: { key: NAME }, first: 1000) {
      nodes {
        uuid
        name
      }
    }
    malwareFamilies(filter: { techniqueUuid: $uuid }, sort: { key: NAME }, first: 1000) {
      nodes {
        uuid
        name
      }
    }
  }
`;

export const loader = screenLoader<TechniqueScreenQuery>(query, ({ params }) => ({
  uuid: params.techniqueUuid ?? '',
}));

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<TechniqueScreenQuery>>();
  const data = usePreloadedQuery<TechniqueScreenQuery>(query, queryRef);
  const { technique, threatGroups, malwareFamilies } = data;
  const feeds = useFeeds(data, ['ATTACK']);
  if (!technique)
    return <UnknownEntry tab="Threat Group Activity" title="Technique" feeds={feeds} />;
  return (
    <IntelDetail
      tab="Threat Group Activity"
      title={technique.name}
      description="Technique"
      isDemo={technique.isDemo}
      feeds={feeds}
    >
      <Grid templateColumns="minmax(0, 3fr) minmax(0, 2fr)" gap="4">
        <Panel title="About">
          <LongText text={technique.description} />
        </Panel>
        <Panel title="Details">
          <Facts
            facts={[
              ['Serves', technique.tactics.map(tacticName).join(', ')],
              ['Works on', technique.platforms.join(', ')],
              ['ATT&CK ID', technique.attackId],
            ]}
          />
        </Panel>
      </Grid>
      <NamedLinks title="Groups that use it" screen={INTEL.groups} entries={threatGroups?.nodes} />
      <NamedLinks
        title="Malware that uses it"
        screen={INTEL.malware}
        entries={malwareFamilies?.nodes}
      />
    </IntelDetail>
  );
}
