import { Box, Center, Flex, Heading, SimpleGrid, Skeleton, Stack, Text } from '@chakra-ui/react';
import { CircleHelp, Radar } from 'lucide-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type {
  RatingPanels_assessment$data,
  RatingPanels_assessment$key,
} from '../../../__generated__/RatingPanels_assessment.graphql';
import { ShortList } from '../../../ui/displays';
import { formatDate } from '../../../ui/format';
import { Notice } from '../../../ui/Notice';
import { Panel } from '../../../ui/Panel';
import { Empty } from '../../../ui/states';
import { Gauge } from '../../threat-scores/Gauge';
import { TermRow } from '../../threat-scores/TermRow';

const MonthlyChart = lazy(() => import('./MonthlyChart'));

const fragment = graphql`
  fragment RatingPanels_assessment on SupplierAssessment {
    status
    error
    isDemo
    assessedAt
    sector
    threatScore {
      value
      grade
      terms {
        name
        points
        basePoints
      }
    }
    gaps {
      check
      note
    }
    trend {
      supplier {
        month
        score
      }
      average {
        month
        score
      }
    }
  }
`;

function Score({
  status,
  error,
  isDemo,
  threatScore,
  gaps,
}: RatingPanels_assessment$data): ReactNode {
  if (status === 'ASSESSING')
    return (
      <Empty
        icon={<Radar />}
        title="Assessing"
        hint="This takes a few minutes, and the page follows it."
      />
    );
  if (!threatScore) {
    const hint =
      error ??
      (isDemo ? "A demo company's suppliers are never assessed." : 'It has not been assessed.');
    return <Empty icon={<CircleHelp />} title="Not rated" hint={hint} />;
  }
  const terms = (threatScore.terms ?? []).map(({ name, points, basePoints }, rank) => (
    <TermRow rank={rank} points={points} basePoints={basePoints}>
      <Text title={name} flex="1" truncate>
        {name}
      </Text>
    </TermRow>
  ));
  return (
    <Stack gap="4">
      <Flex gap="5" align="center">
        <Gauge value={threatScore.value} grade={threatScore.grade} />
        <Stack as="section" aria-label="What makes up the score" gap="2.5" flex="1" minW="0">
          <Text color="fg.muted" fontSize="xs">
            The worst counts in full, each next one half as much.
          </Text>
          {terms.length > 0 ? (
            <ShortList items={terms} />
          ) : (
            <Text>No finding scores any points.</Text>
          )}
        </Stack>
      </Flex>
      <Stack
        as="section"
        aria-label="What could not be checked"
        gap="2"
        pt="3"
        borderTopWidth="1px"
      >
        <Heading as="h3" size="sm">
          What could not be checked
        </Heading>
        <ShortList
          items={[
            ...gaps.map(({ check, note }) => (
              <Text overflowWrap="anywhere">
                {check}:{' '}
                <Text as="span" color="fg.muted">
                  {note}
                </Text>
              </Text>
            )),
            <Text>
              Ports and hidden paths:{' '}
              <Text as="span" color="fg.muted">
                These are never probed without permission.
              </Text>
            </Text>,
          ]}
        />
      </Stack>
    </Stack>
  );
}

interface RatingPanelsProps {
  assessment: RatingPanels_assessment$key;
  /** Supplier, or Prospect. */
  noun: string;
  name: string;
}

export function RatingPanels({
  assessment: assessmentKey,
  noun,
  name,
}: RatingPanelsProps): ReactNode {
  const assessment = useFragment(fragment, assessmentKey);
  const { status, error, assessedAt, trend, sector } = assessment;
  const own = trend?.supplier.map(({ month, score }) => ({ month, score })) ?? [];
  const average = trend?.average.map(({ month, score }) => ({ month, score })) ?? [];
  return (
    <>
      {status === 'STALE' && assessedAt && (
        <Notice tone="warning" title={`This score is stale: it is from ${formatDate(assessedAt)}`}>
          {error
            ? `The last assessment failed, and is tried again by itself. ${error}`
            : 'It has not been assessed since.'}
        </Notice>
      )}
      <SimpleGrid columns={{ base: 1, xl: 2 }} gap="4">
        <Panel title={`${noun} Threat Score`}>
          <Score {...assessment} />
        </Panel>
        <Panel title={`${noun} Threat Trending`}>
          <Box h="64" fontSize="xs">
            {own.length > 0 ? (
              <Suspense fallback={<Skeleton h="full" />}>
                <MonthlyChart name={name} own={own} average={average} />
              </Suspense>
            ) : (
              <Center h="full" rounded="md" bg="bg.subtle" color="fg.muted">
                Its trend starts with its first score.
              </Center>
            )}
          </Box>
          {own.length > 0 && average.length === 0 && (
            <Text mt="2" color="fg.muted" fontSize="xs">
              An industry average needs{' '}
              {sector
                ? `five other rated companies in ${sector}`
                : 'its sector, which is not known'}
              .
            </Text>
          )}
        </Panel>
      </SimpleGrid>
    </>
  );
}
