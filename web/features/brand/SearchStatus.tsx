import { Box, Button, Flex, Progress, Spinner, Stack, Text } from '@chakra-ui/react';
import { ScanSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, useFragment, useMutation } from 'react-relay';
import { useRevalidator } from 'react-router';
import type {
  SearchStatus_company$data,
  SearchStatus_company$key,
} from '../../__generated__/SearchStatus_company.graphql';
import type { SearchStatusMutation } from '../../__generated__/SearchStatusMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { ShortList } from '../../ui/displays';
import { countOf, formatNumber, formatRelative } from '../../ui/format';
import { announce } from '../../ui/outcome';
import { useReloadWhile } from '../../ui/use-reload';

type Search = NonNullable<
  NonNullable<SearchStatus_company$data['brandWatch']>['domains'][number]['latestSearch']
>;

const fragment = graphql`
  fragment SearchStatus_company on Company {
    id
    brandWatch {
      obstacle
      domains {
        domain
        latestSearch {
          status
          candidateCount
          resolvedCount
          registeredCount
          examinedCount
          note
          finishedAt
        }
      }
    }
  }
`;

const mutation = graphql`
  mutation SearchStatusMutation($input: LookAlikeSearchStartInput!) {
    lookAlikeSearchStart(input: $input) {
      userErrors {
        message
      }
    }
  }
`;

function describe(search: Search | null | undefined): string {
  if (!search) return 'Not searched yet';
  const { status, candidateCount, resolvedCount, registeredCount, examinedCount, finishedAt } =
    search;
  const names = countOf(candidateCount, 'name');
  if (status === 'QUEUED') return 'Waiting for a worker';
  if (!finishedAt) {
    return registeredCount > 0
      ? `Examined ${examinedCount} of ${registeredCount} registered`
      : `Looked up ${formatNumber(resolvedCount)} of ${names}`;
  }
  if (status === 'FAILED') return `The search failed ${formatRelative(finishedAt)}`;
  return `Searched ${formatRelative(finishedAt)} · ${formatNumber(registeredCount)} registered among ${names}`;
}

/** Looking up is the first half, and examining the second. */
function percentOf({
  candidateCount,
  resolvedCount,
  registeredCount,
  examinedCount,
}: Search): number {
  return (
    (50 * resolvedCount) / Math.max(1, candidateCount) +
    (50 * examinedCount) / Math.max(1, registeredCount)
  );
}

/** Each domain's last search or the one under way, with the button that starts them. */
export function SearchStatus({ company }: { company: SearchStatus_company$key }): ReactNode {
  const { id, brandWatch } = useFragment(fragment, company);
  const maySearch = useWorkspace().can('assets:schedule');
  const { revalidate } = useRevalidator();
  const [start, isStarting] = useMutation<SearchStatusMutation>(mutation);
  const running = (brandWatch?.domains ?? []).flatMap(({ latestSearch: search }) =>
    search && !search.finishedAt ? search : [],
  );
  const isRunning = running.length > 0;
  useReloadWhile(isRunning);
  if (!brandWatch) return null;

  const lines = brandWatch.domains.map(({ domain, latestSearch }) => (
    <Flex key={domain} columnGap="3" wrap="wrap">
      <Text fontWeight="medium">{domain}</Text>
      <Text color="fg.muted">{describe(latestSearch)}</Text>
      {latestSearch?.note && <Text color="medium.fg">{latestSearch.note}</Text>}
    </Flex>
  ));
  const search = (): void =>
    void start({
      variables: { input: { companyId: id } },
      ...announce({ failure: 'Could not start the search', onSuccess: () => void revalidate() }),
    });
  return (
    <Flex
      as="section"
      aria-label="Search for look-alikes"
      align="center"
      gap="3"
      px="4"
      py="2.5"
      bg="bg.panel"
      borderWidth="1px"
      rounded="lg"
    >
      <Box color={isRunning ? 'brand.fg' : 'fg.muted'} lineHeight="0">
        {isRunning ? <Spinner size="sm" /> : <ScanSearch size={18} />}
      </Box>
      <Stack flex="1" minW="0" gap="1">
        {lines.length > 0 && <ShortList items={lines} />}
        {brandWatch.obstacle && <Text color="fg.muted">{brandWatch.obstacle}</Text>}
      </Stack>
      {isRunning && (
        <Progress.Root
          value={running.reduce((sum, one) => sum + percentOf(one), 0) / running.length}
          size="sm"
          w="40"
          colorPalette="brand"
        >
          <Progress.Track aria-label="Search progress">
            <Progress.Range />
          </Progress.Track>
        </Progress.Root>
      )}
      {maySearch && !isRunning && (
        <Button
          size="xs"
          variant="outline"
          loading={isStarting}
          disabled={Boolean(brandWatch.obstacle)}
          onClick={search}
        >
          Search now
        </Button>
      )}
    </Flex>
  );
}
