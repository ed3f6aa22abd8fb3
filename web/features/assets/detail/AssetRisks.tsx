import { Box, Flex, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { AssetRisks_asset$key } from '../../../__generated__/AssetRisks_asset.graphql';
import type { AssetRisks_risks$key } from '../../../__generated__/AssetRisks_risks.graphql';
import { useWorkspace } from '../../../app/workspace';
import { AppLink } from '../../../ui/AppLink';
import { SeverityBadge, StatusLabel } from '../../../ui/badges';
import { countOf, formatNumber } from '../../../ui/format';
import { Panel } from '../../../ui/Panel';
import { UnlistedPrompt } from '../../free-licence/Unlisted';
import { Muted } from '../labels';

const assetFragment = graphql`
  fragment AssetRisks_asset on Asset {
    uuid
    standing
    host {
      uuid
      label
      riskCount
    }
  }
`;

const risksFragment = graphql`
  fragment AssetRisks_risks on RiskConnection {
    totalCount
    unlistedCount
    nodes {
      uuid
      name
      severity
      status
      assetName
    }
  }
`;

export function AssetRisks(props: {
  asset: AssetRisks_asset$key;
  risks: AssetRisks_risks$key;
}): ReactNode {
  const { path } = useWorkspace();
  const { uuid, standing, host } = useFragment(assetFragment, props.asset);
  const { totalCount, unlistedCount, nodes } = useFragment(risksFragment, props.risks);
  const isScored = standing === 'IN_SCOPE' || standing === 'GONE';
  const action = totalCount > 0 && (
    <AppLink to={`${path('risks')}?affectable_uuid=${uuid}`} color="brand.fg" fontSize="xs">
      {totalCount > nodes.length ? `Show all ${formatNumber(totalCount)}` : 'Open in Risks'}
    </AppLink>
  );
  return (
    <Panel title="Active risks" action={action}>
      {totalCount === 0 ? (
        <Muted>
          {isScored
            ? 'No active risk is recorded for it.'
            : 'Risks count only for assets that are in scope.'}{' '}
          {host && host.riskCount > 0 && (
            <AppLink
              to={`${path('risks')}?affectable_uuid=${host.uuid}`}
              color="informational.fg"
              textDecoration="underline"
            >
              {host.label} has {countOf(host.riskCount, 'active risk')}.
            </AppLink>
          )}
        </Muted>
      ) : (
        <Stack as="ul" gap="2.5">
          {nodes.map((risk) => (
            <Flex as="li" key={risk.uuid} gap="3" align="center">
              <Box w="5.5rem" flexShrink="0">
                <SeverityBadge severity={risk.severity} />
              </Box>
              <Box flex="1" minW="0" truncate>
                <AppLink to={path(`risks/${risk.uuid}`)} title={risk.name}>
                  {risk.name}
                </AppLink>
                <Text color="fg.muted" fontSize="xs" truncate>
                  {risk.assetName}
                </Text>
              </Box>
              <StatusLabel status={risk.status} />
            </Flex>
          ))}
          {unlistedCount > 0 && (
            <li>
              <UnlistedPrompt count={unlistedCount} noun="risk" />
            </li>
          )}
        </Stack>
      )}
    </Panel>
  );
}
