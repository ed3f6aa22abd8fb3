import { Flex, Grid, Heading, HStack, Spinner, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useLazyLoadQuery } from 'react-relay';
import type { LiveResultQuery } from '../../__generated__/LiveResultQuery.graphql';
import { useRefresh, WHILE_RUNNING } from '../../app/use-refresh';
import { ScoreBadge } from '../../ui/badges';
import { ShortList, Time } from '../../ui/displays';
import { countOf } from '../../ui/format';
import { Notice } from '../../ui/Notice';
import { Empty } from '../../ui/states';
import { LiveChecks } from './LiveChecks';
import { LiveRisks } from './LiveRisks';

const query = graphql`
  query LiveResultQuery($uuid: UUID!) {
    liveSearch(uuid: $uuid) {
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
  }
`;

/** One live search, followed until every check has ended. */
export function LiveResult({ uuid }: { uuid: string }): ReactNode {
  const { liveSearch: search } = useLazyLoadQuery<LiveResultQuery>(query, { uuid });
  const isRunning = search?.status === 'RUNNING';
  useRefresh(query, { uuid }, isRunning ? WHILE_RUNNING : null);
  if (!search) return <Empty title="No Results Found" hint="Searches are kept for 30 days." />;
  return (
    <Stack gap="4" borderTopWidth="1px" pt="4">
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
