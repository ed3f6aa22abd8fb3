import { Box, Center, Flex, Heading, SimpleGrid, Skeleton, Stack, Text } from '@chakra-ui/react';
import { lazy, Suspense, type ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type {
  ScorePanel_score$data,
  ScorePanel_score$key,
} from '../../__generated__/ScorePanel_score.graphql';
import { AppLink } from '../../ui/AppLink';
import { Change, SeverityBadge } from '../../ui/badges';
import { ShortList } from '../../ui/displays';
import { countOf } from '../../ui/format';
import { Panel } from '../../ui/Panel';
import { ACTIVE_STATUSES } from '../risks/filter';
import { useRiskPaths } from '../risks/paths';
import { Gauge } from './Gauge';
import { TermRow } from './TermRow';

const TrendChart = lazy(() => import('./TrendChart'));

const HIGHEST = 1000;
const ACTIVE = `status=${ACTIVE_STATUSES.join().toLowerCase()}`;

const fragment = graphql`
  fragment ScorePanel_score on ThreatScore {
    value
    grade
    history {
      day
      value
    }
    terms {
      name
      points
      basePoints
      severity
      riskCount
      type {
        uuid
      }
    }
    nextGrade {
      grade
      value
      fixCount
      fixes {
        name
        severity
        riskCount
        type {
          uuid
        }
      }
    }
  }
`;

function Terms({ terms }: Pick<ScorePanel_score$data, 'terms'>): ReactNode {
  const paths = useRiskPaths();
  const total = (terms ?? []).reduce((sum, { points }) => sum + points, 0);
  const rows = (terms ?? []).map((term, rank) => (
    <TermRow rank={rank} basePoints={term.basePoints} points={term.points}>
      <AppLink to={paths.group(term, ACTIVE)} title={term.name} flex="1" truncate>
        {term.name}
      </AppLink>
    </TermRow>
  ));
  return (
    <Stack as="section" aria-label="What makes up the score" gap="2.5" minW="0">
      <div>
        <Heading as="h3" size="sm">
          What makes up the score
        </Heading>
        <Text color="fg.muted" fontSize="xs">
          The worst counts in full, each next one half as much.
          {total > HIGHEST &&
            ` They add up to ${Math.round(total)}, and the score stops at ${HIGHEST}.`}
        </Text>
      </div>
      {rows.length > 0 ? (
        <ShortList items={rows} />
      ) : (
        <Text color="fg.muted">No active risk scores any points.</Text>
      )}
    </Stack>
  );
}

function Fixes({ nextGrade }: Pick<ScorePanel_score$data, 'nextGrade'>): ReactNode {
  const paths = useRiskPaths();
  if (!nextGrade) return <Center color="fg.muted">A is the best grade.</Center>;
  const { grade, value, fixCount, fixes } = nextGrade;
  const rows = fixes.map((fix) => (
    <Flex gap="2" align="center">
      <SeverityBadge severity={fix.severity} />
      <AppLink to={paths.group(fix, ACTIVE)} title={fix.name} flex="1" truncate>
        {fix.name}
      </AppLink>
      <Text color="fg.muted" fontSize="xs" flexShrink="0">
        {countOf(fix.riskCount, 'risk')}
      </Text>
    </Flex>
  ));
  return (
    <Stack as="section" aria-label="Next grade" gap="2.5" minW="0">
      <div>
        <Heading as="h3" size="sm">
          {countOf(fixCount, 'fix', 'fixes')} to reach grade {grade}
        </Heading>
        <Text color="fg.muted" fontSize="xs">
          Resolving {fixCount === 1 ? 'this' : 'these'} brings the score down to {value}.
          {fixCount > fixes.length && ` The first ${fixes.length} are:`}
        </Text>
      </div>
      <ShortList items={rows} />
    </Stack>
  );
}

export function ScorePanel({
  score: scoreKey,
  change,
}: {
  score: ScorePanel_score$key;
  change: number | null | undefined;
}): ReactNode {
  const score = useFragment(fragment, scoreKey);
  const trend = Boolean(change) && (
    <Flex gap="1" align="center" color="fg.muted" fontSize="xs">
      <Change value={change ?? 0} good="down" /> this week
    </Flex>
  );
  return (
    <Panel title="Global Threat Score" action={trend}>
      <Flex gap="6" align="center">
        <Gauge value={score.value} grade={score.grade} />
        <Box flex="1" minW="0" h="44" fontSize="xs">
          {score.history && score.history.length > 1 ? (
            <Suspense fallback={<Skeleton h="full" />}>
              <TrendChart history={score.history} />
            </Suspense>
          ) : (
            <Center h="full" px="6" rounded="md" bg="bg.subtle" color="fg.muted" textAlign="center">
              Lower is better. The score is kept every day, so its trend appears here from tomorrow.
            </Center>
          )}
        </Box>
      </Flex>
      <SimpleGrid
        columns={{ base: 1, xl: 2 }}
        columnGap="8"
        rowGap="5"
        mt="4"
        pt="4"
        borderTopWidth="1px"
      >
        <Terms terms={score.terms} />
        <Fixes nextGrade={score.nextGrade} />
      </SimpleGrid>
    </Panel>
  );
}
