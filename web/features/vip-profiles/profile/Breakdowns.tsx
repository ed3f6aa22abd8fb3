import { Badge, Box, Flex, HStack, Stack, Text } from '@chakra-ui/react';
import { Tag } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { Breakdowns_profile$key } from '../../../__generated__/Breakdowns_profile.graphql';
import { SeverityBadge } from '../../../ui/badges';
import { ShortList } from '../../../ui/displays';
import { formatNumber, titleCase } from '../../../ui/format';
import { Panel } from '../../../ui/Panel';
import { Gauge } from '../../threat-scores/Gauge';

const fragment = graphql`
  fragment Breakdowns_profile on VipProfile {
    person {
      threatScore {
        value
        grade
      }
    }
    scoreTerms {
      name
      points
    }
    recordCategories {
      kind
      count
      activeCount
      severity
    }
    topTags {
      uuid
      name
      isPrimary
      count
    }
  }
`;

const NOTHING = <Text color="fg.muted">Nothing to report.</Text>;

/** The score, the categories and the tags: three cells of the overview's grid. */
export function Breakdowns({ profile }: { profile: Breakdowns_profile$key }): ReactNode {
  const { person, scoreTerms, recordCategories, topTags } = useFragment(fragment, profile);
  const score = person?.threatScore;
  const most = Math.max(...(recordCategories ?? []).map(({ count }) => count));
  const terms = (scoreTerms ?? []).map(({ name, points }) => (
    <Flex gap="3">
      <Text flex="1" title={name} truncate>
        {name}
      </Text>
      <Text fontWeight="medium" fontVariantNumeric="tabular-nums">
        +{Number(points.toFixed(1))}
      </Text>
    </Flex>
  ));
  return (
    <>
      <Panel title="Threat Score">
        {score ? (
          <Flex gap="5" align="center" direction={{ base: 'column', xl: 'row' }}>
            <Gauge value={score.value} grade={score.grade} />
            <Box flex="1" minW="0" w="full">
              {terms.length > 0 ? (
                <ShortList items={terms} />
              ) : (
                <Text color="fg.muted">No active risk scores any points.</Text>
              )}
            </Box>
          </Flex>
        ) : (
          <Text color="fg.muted">Not rated: nothing has been found yet.</Text>
        )}
      </Panel>
      <Panel title="Record Categories">
        <Stack gap="4">
          {recordCategories?.length === 0 && NOTHING}
          {recordCategories?.map(({ kind, count, activeCount, severity }) => (
            <Stack key={kind} gap="1.5">
              <HStack>
                <Text flex="1" truncate>
                  {titleCase(kind)}
                </Text>
                <Text color="fg.muted" fontSize="xs" flexShrink="0">
                  {formatNumber(activeCount)} of {formatNumber(count)} active
                </Text>
                {severity && <SeverityBadge severity={severity} />}
              </HStack>
              <Box
                h="1.5"
                rounded="full"
                bg="bg.emphasized"
                style={{ width: `${(100 * count) / most}%` }}
              >
                <Box
                  h="full"
                  rounded="full"
                  bg={`${severity?.toLowerCase() ?? 'unset'}.solid`}
                  style={{ width: `${(100 * activeCount) / count}%` }}
                />
              </Box>
            </Stack>
          ))}
        </Stack>
      </Panel>
      <Panel title="Top Tags">
        <Flex gap="2" wrap="wrap">
          {topTags?.length === 0 && NOTHING}
          {topTags?.map(({ uuid, name, isPrimary, count }) => (
            <Badge
              key={uuid}
              size="lg"
              variant={isPrimary ? 'surface' : 'outline'}
              whiteSpace="normal"
            >
              {!isPrimary && <Tag size={12} />} {name}
              <Text as="span" fontWeight="bold">
                {formatNumber(count)}
              </Text>
            </Badge>
          ))}
        </Flex>
      </Panel>
    </>
  );
}
