import { Box, Center, HStack, SimpleGrid, Skeleton, Text } from '@chakra-ui/react';
import { lazy, Suspense, type ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { PluginFigures_statistics$key } from '../../__generated__/PluginFigures_statistics.graphql';
import { Dot } from '../../ui/badges';
import { countOf, formatNumber } from '../../ui/format';
import { Panel } from '../../ui/Panel';
import { DemoBadge } from '../checks/labels';
import { formatDuration, formatPercent } from './labels';
import { OUTCOMES } from './outcomes';

const RunsChart = lazy(() => import('./RunsChart'));

const fragment = graphql`
  fragment PluginFigures_statistics on PluginStatistics {
    runCount
    errorCount
    errorRate
    efficiency
    efficiencyLevel
    foundCount
    averageDurationMs
    longestDurationMs
    companyCount
    updatedCompanyCount
    isDemo
    days {
      day
      complete
      partial
      failed
      skipped
    }
  }
`;

function Figure({
  label,
  value,
  color,
  children,
}: {
  label: string;
  value: string;
  color?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div role="group" aria-label={label}>
      <Text color="fg.muted" fontSize="xs">
        {label}
      </Text>
      <Text fontSize="2xl" fontWeight="semibold" lineHeight="short" color={color}>
        {value}
      </Text>
      <Text color="fg.muted" fontSize="xs">
        {children}
      </Text>
    </div>
  );
}

export function PluginFigures(props: { statistics: PluginFigures_statistics$key }): ReactNode {
  const figures = useFragment(fragment, props.statistics);
  const {
    days,
    efficiencyLevel: level,
    averageDurationMs: average,
    longestDurationMs: longest,
  } = figures;
  const hasRuns = days.some((day) => day.complete + day.partial + day.failed + day.skipped > 0);
  return (
    <Panel title="Last 14 days" action={figures.isDemo && <DemoBadge />}>
      <SimpleGrid columns={{ base: 3, xl: 5 }} gap="4">
        <Figure label="Runs" value={formatNumber(figures.runCount)}>
          {formatNumber(figures.foundCount)} found
        </Figure>
        <Figure
          label="Efficiency"
          value={formatPercent(figures.efficiency)}
          color={level ? `${level.toLowerCase()}.fg` : undefined}
        >
          of runs complete
        </Figure>
        <Figure label="Error rate" value={formatPercent(figures.errorRate)}>
          {countOf(figures.errorCount, 'error')}
        </Figure>
        <Figure
          label="Average run"
          value={typeof average === 'number' ? formatDuration(average) : '–'}
        >
          {typeof longest === 'number' && `longest ${formatDuration(longest)}`}
        </Figure>
        <Figure label="Companies" value={formatNumber(figures.companyCount)}>
          {formatNumber(figures.updatedCompanyCount)} up to date
        </Figure>
      </SimpleGrid>
      <Box h="48" mt="5" fontSize="xs">
        {hasRuns ? (
          <Suspense fallback={<Skeleton h="full" />}>
            <RunsChart days={days} />
          </Suspense>
        ) : (
          <Center h="full" px="6" rounded="md" bg="bg.subtle" color="fg.muted" textAlign="center">
            It has not run in this time. A run is this plugin on one target.
          </Center>
        )}
      </Box>
      {hasRuns && (
        <HStack justify="center" gap="5" mt="2" color="fg.muted" fontSize="xs">
          {OUTCOMES.map(({ key, label, palette }) => (
            <HStack key={key} gap="1.5">
              <Dot palette={palette} />
              {label}
            </HStack>
          ))}
        </HStack>
      )}
    </Panel>
  );
}
