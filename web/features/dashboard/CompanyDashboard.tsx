import { Grid, Stack } from '@chakra-ui/react';
import { Radar } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { CompanyDashboard_company$key } from '../../__generated__/CompanyDashboard_company.graphql';
import { useWorkspace } from '../../app/workspace';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { ActivityFeed } from '../activity/ActivityFeed';
import { AddDomainButton } from '../assets/states';
import { TypeTiles } from '../assets/TypeTiles';
import { LatestChecks } from '../checks/LatestChecks';
import { ImportButton } from '../imports/ImportButton';
import { ScorePanel } from '../threat-scores/ScorePanel';
import { RiskStatusPanel } from './RiskStatusPanel';
import { TopRisks } from './TopRisks';

const COLUMNS = 'minmax(0, 2fr) minmax(19rem, 1fr)';
const TILES = ['DOMAIN', 'SUB_DOMAIN', 'IP_ADDRESS', 'PORT', 'WEB_APPLICATION'] as const;

export function CompanyDashboard({
  company: companyKey,
}: {
  company: CompanyDashboard_company$key;
}): ReactNode {
  const company = useFragment(
    graphql`
      fragment CompanyDashboard_company on Company
      @argumentDefinitions(topStatuses: { type: "[RiskStatus!]" }) {
        ...TypeTiles_company
        threatScore {
          ...ScorePanel_score
        }
        riskOverview {
          scoreChange
          ...RiskStatusPanel_overview
        }
        ...TopRisks_company @arguments(statuses: $topStatuses)
        ...ActivityFeed_company
        ...LatestChecks_company
      }
    `,
    companyKey,
  );
  const { threatScore, riskOverview } = company;
  // An organisation's dashboard lists its companies in this panel's place.
  const { organisation, can } = useWorkspace();
  const latestChecks = !(organisation && can('companies:viewAny')) && (
    <LatestChecks company={company} />
  );
  return (
    <>
      <TypeTiles company={company} types={TILES} />
      {riskOverview && !threatScore && (
        <Grid templateColumns={latestChecks ? COLUMNS : undefined} gap="4" alignItems="start">
          <Panel title="Global Threat Score">
            <Empty
              icon={<Radar />}
              title="Not rated"
              hint="Nothing has been assessed yet. Add a domain to discover what you have online. Or drop a scanner's output or a spreadsheet anywhere on this page, and its findings appear here, scored and ready to triage."
            >
              <AddDomainButton />
              <ImportButton />
            </Empty>
          </Panel>
          {latestChecks}
        </Grid>
      )}
      {riskOverview && threatScore && (
        <Grid templateColumns={COLUMNS} gap="4" alignItems="start">
          <Stack gap="4">
            <ScorePanel score={threatScore} change={riskOverview.scoreChange} />
            <TopRisks company={company} />
          </Stack>
          <Stack gap="4" minW="0">
            <RiskStatusPanel overview={riskOverview} />
            {latestChecks}
            <ActivityFeed company={company} />
          </Stack>
        </Grid>
      )}
    </>
  );
}
