import { Grid, SimpleGrid, Stack } from '@chakra-ui/react';
import { EthernetPort, Globe, Network, Radar, Server } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { CompanyDashboard_company$key } from '../../__generated__/CompanyDashboard_company.graphql';
import { Change } from '../../ui/badges';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { ActivityFeed } from '../activity/ActivityFeed';
import { ImportButton } from '../imports/ImportButton';
import { ScorePanel } from '../threat-scores/ScorePanel';
import { RiskStatusPanel } from './RiskStatusPanel';
import { Tile } from './Tile';
import { TopRisks } from './TopRisks';

const TILES = {
  DOMAIN: { label: 'Domains', icon: <Globe size={20} /> },
  SUB_DOMAIN: { label: 'Sub-domains', icon: <Network size={20} /> },
  IP_ADDRESS: { label: 'IP Addresses', icon: <Server size={20} /> },
  PORT: { label: 'Ports', icon: <EthernetPort size={20} /> },
};

export function CompanyDashboard({
  company: companyKey,
}: {
  company: CompanyDashboard_company$key;
}): ReactNode {
  const company = useFragment(
    graphql`
      fragment CompanyDashboard_company on Company
      @argumentDefinitions(topStatuses: { type: "[RiskStatus!]" }) {
        assetStats {
          type
          count
          change
        }
        threatScore {
          ...ScorePanel_score
        }
        riskOverview {
          scoreChange
          ...RiskStatusPanel_overview
        }
        ...TopRisks_company @arguments(statuses: $topStatuses)
        ...ActivityFeed_company
      }
    `,
    companyKey,
  );
  const { assetStats, threatScore, riskOverview } = company;
  return (
    <>
      <SimpleGrid columns={4} gap="4" hidden={!assetStats}>
        {assetStats?.map(({ type, count, change }) => (
          <Tile key={type} {...TILES[type as 'PORT']} count={count}>
            <Change value={change} />
          </Tile>
        ))}
      </SimpleGrid>
      {riskOverview && !threatScore && (
        <Panel title="Global Threat Score">
          <Empty
            icon={<Radar />}
            title="Not rated"
            hint="Nothing has been assessed yet. Drop the output of Nmap or Nuclei anywhere on this page, and its findings appear here, scored and ready to triage."
          >
            <ImportButton />
          </Empty>
        </Panel>
      )}
      {riskOverview && threatScore && (
        <Grid templateColumns="minmax(0, 2fr) minmax(19rem, 1fr)" gap="4" alignItems="start">
          <Stack gap="4">
            <ScorePanel score={threatScore} change={riskOverview.scoreChange} />
            <TopRisks company={company} />
          </Stack>
          <Stack gap="4" minW="0">
            <RiskStatusPanel overview={riskOverview} />
            <ActivityFeed company={company} />
          </Stack>
        </Grid>
      )}
    </>
  );
}
