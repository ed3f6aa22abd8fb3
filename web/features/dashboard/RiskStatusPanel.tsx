import { Box, Flex, Grid, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { RiskStatusPanel_overview$key } from '../../__generated__/RiskStatusPanel_overview.graphql';
import { AppLink } from '../../ui/AppLink';
import { Change, StatusLabel } from '../../ui/badges';
import { formatNumber, titleCase } from '../../ui/format';
import { Panel } from '../../ui/Panel';
import { useRiskPaths } from '../risks/paths';

export function RiskStatusPanel({
  overview: overviewKey,
}: {
  overview: RiskStatusPanel_overview$key;
}): ReactNode {
  const risks = useRiskPaths().screen('risks');
  const { activeCount, severities, statuses } = useFragment(
    graphql`
      fragment RiskStatusPanel_overview on RiskOverview {
        activeCount
        severities {
          severity
          count
          change
        }
        statuses {
          status
          count
          change
        }
      }
    `,
    overviewKey,
  );
  const largest = Math.max(1, ...severities.map(({ count }) => count));
  const figures = (count: number, change: ReactNode): ReactNode => (
    <>
      <Text textAlign="end" fontWeight="medium" fontVariantNumeric="tabular-nums">
        {formatNumber(count)}
      </Text>
      <Flex justify="end">{change}</Flex>
    </>
  );
  const row = { templateColumns: 'subgrid', gridColumn: '1 / -1', alignItems: 'center' };
  return (
    <Panel
      title="Risk Status"
      action={<Text color="fg.muted">{formatNumber(activeCount)} active</Text>}
    >
      <Grid templateColumns="auto 1fr auto minmax(2rem, auto)" columnGap="3" rowGap="2">
        {severities.map(({ severity, count, change }) => (
          <Grid key={severity} {...row}>
            <AppLink to={`${risks}?severity=${severity.toLowerCase()}`}>
              {titleCase(severity)}
            </AppLink>
            <Box h="2" rounded="full" bg="bg.muted">
              <Box
                h="full"
                rounded="full"
                bg={`${severity.toLowerCase()}.solid`}
                minW={count > 0 ? '2' : '0'}
                style={{ width: `${(count / largest) * 100}%` }}
              />
            </Box>
            {figures(count, <Change value={change} good="down" />)}
          </Grid>
        ))}
        <Stack gridColumn="1 / -1" my="1.5" borderTopWidth="1px" />
        {statuses.map(({ status, count, change }) => (
          <Grid key={status} {...row}>
            <AppLink to={`${risks}?status=${status.toLowerCase()}`} gridColumn="span 2">
              <StatusLabel status={status} />
            </AppLink>
            {figures(
              count,
              <Change value={change} good={status === 'RESOLVED' ? 'up' : undefined} />,
            )}
          </Grid>
        ))}
      </Grid>
    </Panel>
  );
}
