import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { AdminLicencesScreenQuery } from '../../__generated__/AdminLicencesScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { pageVariables, readSearch } from '../../ui/table/view';
import { TabbedScreen } from '../../ui/TabbedScreen';
import { CompanyLicences } from './CompanyLicences';
import { UpgradeRequests } from './UpgradeRequests';
import { ADMIN_TABS } from './wording';

const query = graphql`
  query AdminLicencesScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $search: String
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {
      ...CompanyLicences_workspace @arguments(search: $search, first: $first, page: $page)
      ...UpgradeRequests_workspace
    }
  }
`;

export const loader = screenLoader<AdminLicencesScreenQuery>(query, ({ url }) => ({
  ...pageVariables(url),
  search: readSearch(url.searchParams),
}));

export function Component(): ReactNode {
  const { workspace } = usePreloadedQuery<AdminLicencesScreenQuery>(
    query,
    useLoaderData<PreloadedQuery<AdminLicencesScreenQuery>>(),
  );
  if (!workspace) return null;
  return (
    <TabbedScreen title="Licences" tabs={ADMIN_TABS}>
      <UpgradeRequests workspace={workspace} />
      <CompanyLicences workspace={workspace} />
    </TabbedScreen>
  );
}
