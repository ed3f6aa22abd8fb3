import { Grid, Stack } from '@chakra-ui/react';
import { Radar } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { AssetOverviewScreenQuery } from '../../__generated__/AssetOverviewScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { AssetsFrame } from './AssetsFrame';
import { Attention } from './Attention';
import { ChangeFeed } from './changes/ChangeFeed';
import { ASSET_TYPES } from './kinds';
import { AddDomainButton, NoCompany } from './states';
import { TypeTiles } from './TypeTiles';

const query = graphql`
  query AssetOverviewScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {
      company {
        ...AssetsFrame_company
        ...TypeTiles_company
        ...Attention_company
        assetSummary {
          counts {
            standing
          }
        }
        assetChanges(first: 8) {
          ...ChangeFeed_changes
        }
      }
    }
  }
`;

export const loader = screenLoader<AssetOverviewScreenQuery>(query, () => ({}));

export function Component(): ReactNode {
  const { singleCompany, path } = useWorkspace();
  const queryRef = useLoaderData<PreloadedQuery<AssetOverviewScreenQuery>>();
  const company = usePreloadedQuery<AssetOverviewScreenQuery>(query, queryRef).workspace?.company;
  if (!singleCompany || !company) return <NoCompany />;
  const isEmpty = !company.assetSummary?.counts.some(({ standing }) => standing !== 'GONE');
  const allChanges = (
    <AppLink to={path('assets/domains/changes')} color="brand.fg" fontSize="xs">
      All changes
    </AppLink>
  );
  return (
    <AssetsFrame company={company} description="Everything of yours that faces the internet.">
      {isEmpty ? (
        <Panel flush>
          <Empty
            icon={<Radar />}
            title="No Assets To Display"
            hint="Start with one domain. Its sub-domains, addresses, ports and web applications are found from there, each with the evidence that it is yours."
          >
            <AddDomainButton />
          </Empty>
        </Panel>
      ) : (
        <>
          <TypeTiles company={company} types={ASSET_TYPES} />
          <Grid templateColumns="repeat(2, minmax(0, 1fr))" gap="4" alignItems="start">
            <Stack gap="4">
              <Attention company={company} />
            </Stack>
            <Panel title="Recent changes" action={allChanges}>
              {company.assetChanges && <ChangeFeed changes={company.assetChanges} withAsset />}
            </Panel>
          </Grid>
        </>
      )}
    </AssetsFrame>
  );
}
