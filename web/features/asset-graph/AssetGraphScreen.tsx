import { Button } from '@chakra-ui/react';
import { Flame, Server, Waypoints } from 'lucide-react';
import { Suspense, type ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { Link, useLoaderData } from 'react-router';
import type { AssetGraphScreenQuery } from '../../__generated__/AssetGraphScreenQuery.graphql';
import { UUID } from '../../app/scope';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { Panel } from '../../ui/Panel';
import { Screen } from '../../ui/Screen';
import { Empty } from '../../ui/states';
import { Upsell } from '../../ui/Upsell';
import { GraphView, Visualising } from './GraphView';

const query = graphql`
  query AssetGraphScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $domainUuid: UUID
    $allDomains: Boolean
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    assetGraph(companyUuid: $companyUuid, domainUuid: $domainUuid, allDomains: $allDomains) {
      isEmpty
      ...GraphView_graph
    }
  }
`;

export const loader = screenLoader<AssetGraphScreenQuery>(query, ({ url }) => {
  const domain = url.searchParams.get('domain') ?? '';
  return { domainUuid: UUID.test(domain) ? domain : null, allDomains: domain === 'all' };
});

function Graph({ companyUuid }: { companyUuid: string }): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<AssetGraphScreenQuery>>();
  const { assetGraph } = usePreloadedQuery<AssetGraphScreenQuery>(query, queryRef);
  const { path } = useWorkspace();
  if (assetGraph && !assetGraph.isEmpty)
    return <GraphView graph={assetGraph} companyUuid={companyUuid} />;
  const [hint, label, to] = assetGraph
    ? [
        'Add a domain, and what is found under it is drawn here.',
        'Add a domain',
        'settings/scope/profile-domains',
      ]
    : ['That domain is no longer in scope.', 'Show all domains', 'asset-visualisation?domain=all'];
  return (
    <Panel>
      <Empty icon={<Waypoints />} title="No assets found" hint={hint}>
        <Button asChild size="sm" colorPalette="brand">
          <Link to={path(to)}>{label}</Link>
        </Button>
      </Empty>
    </Panel>
  );
}

const BENEFITS = [
  [Waypoints, 'How it connects', 'Which names share an address, and which lead to others.'],
  [Server, 'What is open', 'The ports and services on each address.'],
  [Flame, 'Where risks gather', 'Each asset is marked with its worst risk.'],
] as const;

export function Component(): ReactNode {
  const { viewer, singleCompany } = useWorkspace();
  const isFree = !viewer.isAdmin && viewer.company?.licence.tier === 'FREE';
  return (
    <Screen title="Asset Visualisation">
      {isFree && (
        <Upsell
          title="Upgrade to see your network as a graph"
          hint="It is part of every paid licence: ask your provider to upgrade."
          benefits={BENEFITS}
        />
      )}
      {!isFree && !singleCompany && (
        <Panel>
          <Empty
            icon={<Waypoints />}
            title="Choose a company"
            hint="The graph shows one company at a time. Press Ctrl+Space to pick one."
          />
        </Panel>
      )}
      {!isFree && singleCompany && (
        <Suspense fallback={<Visualising />}>
          <Graph companyUuid={singleCompany.uuid} />
        </Suspense>
      )}
    </Screen>
  );
}
