import { Box, Grid, Skeleton, Stack, Text } from '@chakra-ui/react';
import { lazy, Suspense, type ReactNode } from 'react';
import { useWorkspace } from '../../../app/workspace';
import { AppLink } from '../../../ui/AppLink';
import { formatNumber } from '../../../ui/format';
import { Panel } from '../../../ui/Panel';
import type { SeriesProps } from './SeriesChart';

const SeriesChart = lazy(() => import('./SeriesChart'));
const RANKED = 6;

export interface Tally {
  label: string;
  count: number;
  subjectUuid?: string | null;
}

/** Lays out those of its charts that have something to show. */
export function Charts({ children }: { children: ReactNode }): ReactNode {
  return (
    <Grid autoFlow="column" autoColumns="minmax(0, 1fr)" gap="4" _empty={{ display: 'none' }}>
      {children}
    </Grid>
  );
}

export function Series(props: SeriesProps): ReactNode {
  if (!props.tallies?.length) return null;
  return (
    <Panel title={props.title}>
      <Box h="40" fontSize="xs">
        <Suspense fallback={<Skeleton h="full" />}>
          <SeriesChart {...props} />
        </Suspense>
      </Box>
    </Panel>
  );
}

interface RankingProps {
  title: string;
  tallies: readonly Tally[] | undefined;
  nameOf?: (label: string) => string;
  /** The screen that a bar leads to. */
  screenOf?: (tally: Tally) => string;
}

export function Ranking({
  title,
  tallies = [],
  nameOf = String,
  screenOf,
}: RankingProps): ReactNode {
  const { path } = useWorkspace();
  const most = tallies[0]?.count;
  if (!most) return null;
  return (
    <Panel title={title}>
      <Stack as="ol" gap="1.5">
        {tallies.slice(0, RANKED).map((tally) => (
          <Grid
            as="li"
            key={tally.subjectUuid ?? tally.label}
            templateColumns="minmax(0, 2fr) minmax(0, 3fr) 2.75rem"
            gap="3"
            alignItems="center"
          >
            <Box truncate title={nameOf(tally.label)}>
              {screenOf ? (
                <AppLink to={path(screenOf(tally))}>{nameOf(tally.label)}</AppLink>
              ) : (
                nameOf(tally.label)
              )}
            </Box>
            <Box
              h="2"
              minW="1"
              rounded="full"
              bg="brand.solid"
              style={{ width: `${(tally.count / most) * 100}%` }}
            />
            <Text textAlign="end" color="fg.muted" fontVariantNumeric="tabular-nums">
              {formatNumber(tally.count)}
            </Text>
          </Grid>
        ))}
      </Stack>
    </Panel>
  );
}
