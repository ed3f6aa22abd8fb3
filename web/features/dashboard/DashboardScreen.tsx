import { Button, Heading } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { Link, useLoaderData } from 'react-router';
import type { DashboardScreenQuery } from '../../__generated__/DashboardScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { EVERY_MINUTE, useRefresh } from '../../app/use-refresh';
import { useWorkspace } from '../../app/workspace';
import { Panel } from '../../ui/Panel';
import { Screen } from '../../ui/Screen';
import { Empty } from '../../ui/states';
import { CompanyNotices } from '../companies/CompanyNotices';
import { MessageTracker } from '../conversations/MessageTracker';
import { ImportButton } from '../imports/ImportButton';
import { LiveKpis } from '../kpis/LiveKpis';
import { kpiVariables } from '../kpis/period';
import { LiveRiskSearch } from '../live-risks/LiveRiskSearch';
import { CompanyDashboard } from './CompanyDashboard';
import { Portfolio } from './Portfolio';
import { topRiskStatuses } from './TopRisks';
import { WaitingForStaff } from './WaitingForStaff';

const query = graphql`
  query DashboardScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $topStatuses: [RiskStatus!]
    $kpiFrom: Date
    $kpiTo: Date
    $kpiDemo: Boolean
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {
      ...Portfolio_workspace
      ...WaitingForStaff_workspace
      ...MessageTracker_workspace
      ...LiveKpis_workspace
      ...LiveRiskSearch_workspace
      company {
        ...CompanyDashboard_company @arguments(topStatuses: $topStatuses)
      }
    }
  }
`;

const STATS_REFRESH_MS = 4.5 * EVERY_MINUTE;

export const loader = screenLoader<DashboardScreenQuery>(query, ({ url }) => ({
  ...kpiVariables(url),
  topStatuses: topRiskStatuses(),
}));

/** The admin's dashboard, an organisation's or a company's: whichever the workspace is. */
export function Component(): ReactNode {
  const { company, singleCompany, organisation, can, path } = useWorkspace();
  const queryRef = useLoaderData<PreloadedQuery<DashboardScreenQuery>>();
  const { workspace } = usePreloadedQuery<DashboardScreenQuery>(query, queryRef);
  useRefresh(query, queryRef.variables, company || organisation ? STATS_REFRESH_MS : EVERY_MINUTE);
  if (!workspace) return null;
  const leads = Boolean(organisation) && can('companies:viewAny');
  const leaderTitle =
    company?.licence.tier === 'ENTERPRISE' ? 'Enterprise Dashboard' : 'Partner Dashboard';
  // The empty score panel then has the button.
  const isUnrated = singleCompany && !singleCompany.threatScore;
  const ownTitle = company || organisation ? 'Dashboard' : 'Admin Dashboard';
  return (
    <Screen title={leads ? leaderTitle : ownTitle} actions={!isUnrated && <ImportButton />}>
      <CompanyNotices />
      {(leads || !singleCompany) && (
        <Portfolio workspace={workspace}>
          <WaitingForStaff workspace={workspace} />
          <MessageTracker workspace={workspace} />
          <LiveKpis workspace={workspace} />
        </Portfolio>
      )}
      {!leads && singleCompany && !can('risks:viewAny') && !can('assets:viewAny') && (
        <Panel>
          <Empty
            title={`${singleCompany.name}’s risks and assets are not part of your role`}
            hint="Its licence and usage are in its settings."
          >
            <Button asChild size="sm" variant="outline">
              <Link to={path('settings/company')}>Company settings</Link>
            </Button>
          </Empty>
        </Panel>
      )}
      <LiveRiskSearch workspace={workspace} />
      {leads && singleCompany && can('risks:viewAny') && (
        <Heading size="lg" mt="3">
          {singleCompany.name}&apos;s own risk
        </Heading>
      )}
      {singleCompany && workspace.company && <CompanyDashboard company={workspace.company} />}
    </Screen>
  );
}
