import { Badge, Grid, Heading, HStack, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { Navigate, useLoaderData } from 'react-router';
import type { LicenceScreenQuery } from '../../__generated__/LicenceScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useWorkspace } from '../../app/workspace';
import { Facts } from '../../ui/displays';
import { countOf, formatDate, formatNumber, titleCase } from '../../ui/format';
import { Meter } from '../../ui/Meter';
import { Panel } from '../../ui/Panel';
import { pageVariables, readSearch } from '../../ui/table/view';
import { showsLicence } from '../../app/shell/navigation';
import { SettingsScreen } from '../settings/SettingsScreen';
import { CompanyLicences } from './CompanyLicences';
import { StaffActions } from './StaffActions';
import { UpgradeButton } from './UpgradeButton';
import { UpgradeRequests } from './UpgradeRequests';
import { Usage } from './Usage';

const query = graphql`
  query LicenceScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $search: String
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {
      company {
        licence {
          tier
          expiresAt
          isExpired
          blocks
          salesEmail
          pool {
            total
            handedOut
            available
          }
        }
        accountManager {
          name
        }
        ...Usage_company
        ...StaffActions_company
      }
      ...CompanyLicences_workspace @arguments(search: $search, first: $first, page: $page)
      ...UpgradeRequests_workspace
    }
  }
`;

export const loader = screenLoader<LicenceScreenQuery>(query, ({ url }) => ({
  ...pageVariables(url),
  search: readSearch(url.searchParams),
}));

export function Component(): ReactNode {
  const context = useWorkspace();
  const { viewer, can, path } = context;
  const { workspace } = usePreloadedQuery<LicenceScreenQuery>(
    query,
    useLoaderData<PreloadedQuery<LicenceScreenQuery>>(),
  );
  if (!workspace?.company || !showsLicence(context)) return <Navigate to={path('')} replace />;
  const { company } = workspace;
  const { tier, expiresAt, isExpired, blocks, salesEmail, pool } = company.licence;
  return (
    <SettingsScreen page="Licence">
      <Grid templateColumns="minmax(19rem, 1fr) minmax(0, 2fr)" gap="4">
        <Panel title="Licence Overview">
          <Stack gap="4" align="stretch">
            <HStack>
              <Heading as="p" size="2xl">
                {titleCase(tier)}
              </Heading>
              {isExpired && <Badge colorPalette="critical">Expired</Badge>}
            </HStack>
            <Facts
              facts={[
                [isExpired ? 'Expired' : 'Expires', expiresAt ? formatDate(expiresAt) : 'Never'],
                ['Blocks', !pool && blocks > 0 && formatNumber(blocks)],
                ['Account manager', company.accountManager?.name],
                ['Sales contact', salesEmail],
              ]}
            />
            {pool && (
              <div>
                <Meter label="Blocks handed out" used={pool.handedOut} maximum={pool.total} />
                <Text color="fg.muted" fontSize="xs" mt="2">
                  {countOf(pool.available, 'block')} available. One block is one set of Pro limits.
                  What this company uses itself comes out of the pool too.
                </Text>
              </div>
            )}
            {viewer.isAdmin && can('companies:update') && <StaffActions company={company} />}
            {!viewer.isAdmin && (
              <HStack>
                <UpgradeButton />
              </HStack>
            )}
          </Stack>
        </Panel>
        <Panel title={pool ? 'Own usage, of what is not handed out' : 'Usage'}>
          <Usage company={company} columns={2} />
        </Panel>
      </Grid>
      <UpgradeRequests workspace={workspace} />
      {can('companies:viewAny') && <CompanyLicences workspace={workspace} />}
    </SettingsScreen>
  );
}
