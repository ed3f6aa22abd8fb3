import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { BrandScopeScreenQuery } from '../../__generated__/BrandScopeScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { NoCompany } from '../scope/NoCompany';
import { ScopeFrame } from '../scope/ScopeFrame';
import { BrandImages } from './BrandImages';
import { BrandNames } from './BrandNames';

const query = graphql`
  query BrandScopeScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {
      company {
        ...ScopeFrame_company
        ...BrandImages_company
        ...BrandNames_company
      }
    }
  }
`;

export const loader = screenLoader<BrandScopeScreenQuery>(query, () => ({}));

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<BrandScopeScreenQuery>>();
  const company = usePreloadedQuery<BrandScopeScreenQuery>(query, queryRef).workspace?.company;
  if (!company) return <NoCompany />;
  return (
    <ScopeFrame company={company} kind="BRAND_IMAGES">
      <BrandImages company={company} />
      <BrandNames company={company} />
    </ScopeFrame>
  );
}
