import { Flex, Heading, HStack, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { LiveChecks_search$key } from '../../__generated__/LiveChecks_search.graphql';
import { Dot } from '../../ui/badges';
import { ShortList } from '../../ui/displays';
import { titleCase } from '../../ui/format';

/** In the order in which they are listed. */
const PALETTES = { FAILED: 'high', RUNNING: 'informational', COMPLETE: 'low', SKIPPED: 'unset' };

export function LiveChecks({ search }: { search: LiveChecks_search$key }): ReactNode {
  const { checks } = useFragment(
    graphql`
      fragment LiveChecks_search on LiveSearch {
        checks {
          name
          status
          notes
        }
      }
    `,
    search,
  );
  if (checks.length === 0) return null;
  const completed = checks.filter(({ status }) => status === 'COMPLETE');
  const rows = Object.keys(PALETTES)
    .flatMap((wanted) => checks.filter(({ status }) => status === wanted))
    .map(({ name, status, notes }) => (
      <Stack key={name} gap="0">
        <Flex justify="space-between" gap="3">
          {name}
          <HStack color="fg.muted" flexShrink="0">
            <Dot palette={PALETTES[status]} />{' '}
            {status === 'COMPLETE' ? 'Completed' : titleCase(status)}
          </HStack>
        </Flex>
        {status !== 'RUNNING' && notes[0] && (
          <Text color="fg.muted" fontSize="xs">
            {notes[0]}
          </Text>
        )}
      </Stack>
    ));
  return (
    <>
      <Heading as="h4" size="sm">
        {completed.length} of {checks.length} checks completed
      </Heading>
      <ShortList items={rows} />
    </>
  );
}
