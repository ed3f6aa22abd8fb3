import { SimpleGrid, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { Navigate, useLoaderData } from 'react-router';
import type { CompanySettingsScreenQuery } from '../../__generated__/CompanySettingsScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { Facts } from '../../ui/displays';
import { formatDate, titleCase } from '../../ui/format';
import { Panel } from '../../ui/Panel';
import { UpgradeButton } from '../licences/UpgradeButton';
import { Usage } from '../licences/Usage';
import { ExportPanel } from '../offboarding/ExportPanel';
import { SettingsScreen } from '../settings/SettingsScreen';
import { TermsPanel } from '../terms/TermsPanel';
import { CompanySettingsForm } from './CompanySettingsForm';
import { DataAccessPanel } from './DataAccessPanel';

const query = graphql`
  query CompanySettingsScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {
      company {
        licence {
          tier
          expiresAt
        }
        accountManager {
          name
        }
        ...Usage_company
        ...CompanySettingsForm_company
        ...DataAccessPanel_company
        ...TermsPanel_company
      }
    }
  }
`;

export const loader = screenLoader<CompanySettingsScreenQuery>(query, () => ({}));

export function Component(): ReactNode {
  const { path } = useWorkspace();
  const company = usePreloadedQuery<CompanySettingsScreenQuery>(
    query,
    useLoaderData<PreloadedQuery<CompanySettingsScreenQuery>>(),
  ).workspace?.company;
  if (!company) return <Navigate to={path('settings/tags')} replace />;
  const { tier, expiresAt } = company.licence;
  return (
    <SettingsScreen page="Company">
      <SimpleGrid templateColumns="3fr 2fr" gap="4" alignItems="start" maxW="6xl">
        <Stack gap="4" minW="0">
          <CompanySettingsForm company={company} />
          <DataAccessPanel company={company} />
          <TermsPanel company={company} />
          <ExportPanel />
        </Stack>
        <Panel title="Licence">
          <Stack gap="5" align="stretch">
            <Facts
              facts={[
                ['Tier', titleCase(tier)],
                ['Expires', expiresAt ? formatDate(expiresAt) : 'Never'],
                ['Account manager', company.accountManager?.name],
              ]}
            />
            <Usage company={company} columns={1} />
            <UpgradeButton isQuiet />
          </Stack>
        </Panel>
      </SimpleGrid>
    </SettingsScreen>
  );
}
