import { Flex, Grid, Heading, HStack, Spinner, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { LiveReport_search$key } from '../../__generated__/LiveReport_search.graphql';
import { ScoreBadge } from '../../ui/badges';
import { ShortList, Time } from '../../ui/displays';
import { countOf } from '../../ui/format';
import { Notice } from '../../ui/Notice';
import { LiveChecks } from './LiveChecks';
import { LiveRisks } from './LiveRisks';

const fragment = graphql`
  fragment LiveReport_search on LiveSearch {
    domain
    status
    error
    createdAt
    assets
    rating {
      grade
      value
    }
    ...LiveChecks_search
    ...LiveRisks_search
  }
`;

/** What the passive checks have found on one domain. */
export function LiveReport({ search: key }: { search: LiveReport_search$key }): ReactNode {
  const search = useFragment(fragment, key);
  const isRunning = search.status === 'RUNNING';
  return (
    <Stack gap="4">
      <Flex justify="space-between" align="center" gap="4">
        <HStack gap="3" minW="0">
          <Heading as="h3" size="md" overflowWrap="anywhere">
            {search.domain}
          </Heading>
          <Text color="fg.muted">
            <Time value={search.createdAt} />
          </Text>
        </HStack>
        <HStack role="status" flexShrink="0">
          {isRunning ? (
            <>
              <Spinner size="xs" /> <Text color="fg.muted">Checking...</Text>
            </>
          ) : (
            <ScoreBadge score={search.rating} />
          )}
        </HStack>
      </Flex>
      {search.error && (
        <Notice tone="warning" title="The search was cut short">
          {search.error}
        </Notice>
      )}
      <Grid templateColumns="minmax(0, 2fr) minmax(16rem, 1fr)" gap="8" alignItems="start">
        <LiveRisks search={search} isRunning={isRunning} wasRated={Boolean(search.rating)} />
        <Stack gap="3">
          <LiveChecks search={search} />
          {search.assets.length > 0 && (
            <>
              <Heading as="h4" size="sm" mt="2">
                {countOf(search.assets.length, 'asset')}
              </Heading>
              <ShortList items={search.assets} />
            </>
          )}
        </Stack>
      </Grid>
    </Stack>
  );
}
