import { Badge, Flex, SimpleGrid, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { ProviderStates_providers$key } from '../../__generated__/ProviderStates_providers.graphql';
import { Time } from '../../ui/displays';
import { Panel } from '../../ui/Panel';

const STATES = {
  NOT_CONFIGURED: ['Source not configured', 'gray'],
  BLOCKED: ['Not running', 'gray'],
  NOTHING_TO_SEARCH: ['Nothing to search', 'gray'],
  WAITING: ['Never searched', 'informational'],
  FAILED: ['Check failed', 'critical'],
  PARTIAL: ['Searched in part', 'medium'],
  COMPLETE: ['Searched', 'low'],
} as const;

export function ProviderStates({
  providers,
}: {
  providers: ProviderStates_providers$key;
}): ReactNode {
  const states = useFragment(
    graphql`
      fragment ProviderStates_providers on LeakProvider @relay(plural: true) {
        name
        state
        note
        searchedAt
      }
    `,
    providers,
  );
  return (
    <SimpleGrid role="list" aria-label="Sources" columns={2} gap="4" mb="4">
      {states.map(({ name, state, note, searchedAt }, index) => (
        <Panel key={index} role="listitem" flush px="4" py="3">
          <Flex justify="space-between" align="center" gap="3">
            <Text fontWeight="medium">{name ?? 'A provider'}</Text>
            <Badge variant="surface" colorPalette={STATES[state][1]}>
              {STATES[state][0]}
            </Badge>
          </Flex>
          <Text color="fg.muted" fontSize="xs" mt="1">
            {state === 'WAITING' && 'Its first search starts within five minutes.'}
            {note}{' '}
            {searchedAt && (
              <>
                Last asked <Time value={searchedAt} />.
              </>
            )}
          </Text>
        </Panel>
      ))}
    </SimpleGrid>
  );
}
