import { Button, Grid } from '@chakra-ui/react';
import { Images } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { Link, useLoaderData } from 'react-router';
import type { LogoMatchesScreenQuery } from '../../__generated__/LogoMatchesScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { countOf } from '../../ui/format';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { Pagination } from '../../ui/table/Pagination';
import { tableVariables } from '../../ui/table/view';
import { STEPS } from '../scope/steps';
import { BrandFrame } from './BrandFrame';
import { LogoMatchCard } from './LogoMatchCard';

const query = graphql`
  query LogoMatchesScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {
      company {
        ...BrandFrame_company
        brandImages(first: 0) {
          totalCount
        }
        logoMatches(first: $first, page: $page) {
          totalCount
          pageInfo {
            currentPage
            lastPage
          }
          nodes {
            id
            ...LogoMatchCard_match
          }
        }
      }
    }
  }
`;

export const loader = screenLoader<LogoMatchesScreenQuery>(query, ({ url }) => {
  const { first, page } = tableVariables(url, [{ key: 'FIRST_SEEN_AT', direction: 'DESC' }]);
  return { first, page };
});

export function Component(): ReactNode {
  const { path } = useWorkspace();
  const queryRef = useLoaderData<PreloadedQuery<LogoMatchesScreenQuery>>();
  const company = usePreloadedQuery<LogoMatchesScreenQuery>(query, queryRef).workspace?.company;
  const matches = company?.logoMatches;
  const imageCount = company?.brandImages?.totalCount ?? 0;
  const toImages = (
    <Button asChild size="sm" variant="outline">
      <Link to={path(STEPS.BRAND_IMAGES.screen)}>
        <Images /> {imageCount > 0 ? countOf(imageCount, 'brand image') : 'Add brand images'}
      </Link>
    </Button>
  );
  if (!matches?.totalCount) {
    return (
      <BrandFrame tab="Logo Search" company={company}>
        <Panel>
          <Empty
            icon={<Images />}
            title={imageCount > 0 ? 'No Matches Found' : 'There is no image to look for'}
            hint="Each search compares your logos and icons with the images on the look-alike sites that it finds."
          >
            {toImages}
          </Empty>
        </Panel>
      </BrandFrame>
    );
  }
  return (
    <BrandFrame tab="Logo Search" company={company} actions={toImages}>
      <Grid
        as="ul"
        aria-label="Matches"
        templateColumns="repeat(auto-fill, minmax(21rem, 1fr))"
        gap="4"
      >
        {matches.nodes.map((match) => (
          <LogoMatchCard key={match.id} match={match} />
        ))}
      </Grid>
      {matches.totalCount > 5 && (
        <Panel flush>
          <Pagination totalCount={matches.totalCount} pageInfo={matches.pageInfo} />
        </Panel>
      )}
    </BrandFrame>
  );
}
