import { Grid, HStack, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { Navigate, useLoaderData } from 'react-router';
import type { AssetScreenQuery } from '../../../__generated__/AssetScreenQuery.graphql';
import { screenLoader } from '../../../app/screen-loader';
import { useWorkspace } from '../../../app/workspace';
import { AppLink } from '../../../ui/AppLink';
import { formatNumber } from '../../../ui/format';
import { Panel } from '../../../ui/Panel';
import { Screen } from '../../../ui/Screen';
import { tableVariables } from '../../../ui/table/view';
import { ChangeFeed } from '../changes/ChangeFeed';
import { DecisionButtons } from '../editing/DecisionButtons';
import { useDecisions } from '../editing/use-decisions';
import { KINDS } from '../kinds';
import { StandingBadge, TypeIcon } from '../labels';
import { AssetChain } from './AssetChain';
import { AssetChecks } from './AssetChecks';
import { AssetFacts } from './AssetFacts';
import { AssetLinks } from './AssetLinks';
import { AssetRecords } from './AssetRecords';
import { AssetRisks } from './AssetRisks';
import { AssetSidebar } from './AssetSidebar';

const query = graphql`
  query AssetScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $uuid: UUID!
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    asset(uuid: $uuid) {
      id
      uuid
      type
      label
      value
      standing
      review
      isSeed
      isDeclared
      company {
        uuid
      }
      changes(first: 10) {
        totalCount
        ...ChangeFeed_changes
      }
      ...AssetChain_asset
      ...AssetRisks_asset
      ...AssetFacts_asset
      ...AssetRecords_asset
      ...AssetLinks_asset @arguments(first: $first, page: $page)
      ...AssetChecks_asset
      ...AssetSidebar_asset
    }
    risks(
      filter: { allCompanies: true, assetUuid: $uuid, statuses: [OPEN, INVESTIGATING, MITIGATING] }
      sort: { key: SEVERITY }
      first: 5
    ) {
      ...AssetRisks_risks
    }
  }
`;

export const loader = screenLoader<AssetScreenQuery>(query, ({ url, params }) => {
  const { first, page } = tableVariables(url, [{ key: 'RELATION', direction: 'ASC' }]);
  return { uuid: params.assetUuid ?? '', first, page };
});

export function Component(): ReactNode {
  const { path, singleCompany } = useWorkspace();
  const decide = useDecisions();
  const queryRef = useLoaderData<PreloadedQuery<AssetScreenQuery>>();
  const { asset, risks } = usePreloadedQuery<AssetScreenQuery>(query, queryRef);
  if (!asset?.company) return <Navigate to="/404" replace />;
  if (asset.company.uuid !== singleCompany?.uuid) {
    return <Navigate to={path(`assets/${asset.uuid}`, asset.company.uuid)} replace />;
  }

  const kind = KINDS[asset.type];
  const trail = [
    { label: 'Assets', to: path('assets') },
    { label: kind.many, to: path(`assets/${kind.slug}`) },
    { label: asset.label },
  ];
  const description = (
    <HStack gap="2" wrap="wrap">
      <StandingBadge standing={asset.standing} />
      <TypeIcon type={asset.type} /> {kind.one}
      {asset.label !== asset.value && <Text overflowWrap="anywhere">· {asset.value}</Text>}
    </HStack>
  );
  const changeCount = asset.changes?.totalCount ?? 0;
  const allChanges = changeCount > 10 && (
    <AppLink
      to={`${path('assets/domains/changes')}?asset_uuid=${asset.uuid}`}
      color="brand.fg"
      fontSize="xs"
    >
      Show all {formatNumber(changeCount)}
    </AppLink>
  );
  return (
    <Screen
      title={asset.label}
      description={description}
      trail={trail}
      actions={<DecisionButtons assets={[asset]} decide={decide} />}
    >
      <Grid templateColumns="minmax(0, 1fr) 19.5rem" gap="4" alignItems="start">
        <Stack gap="4">
          <AssetChain asset={asset} />
          {risks && <AssetRisks asset={asset} risks={risks} />}
          <AssetFacts asset={asset} />
          <AssetRecords asset={asset} />
          <AssetLinks asset={asset} />
          <AssetChecks asset={asset} />
          <Panel title="History" action={allChanges}>
            {asset.changes && <ChangeFeed changes={asset.changes} />}
          </Panel>
        </Stack>
        <AssetSidebar asset={asset} />
      </Grid>
    </Screen>
  );
}
