import { Badge, Button, Flex, SimpleGrid, Text } from '@chakra-ui/react';
import { PlugZap, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { Link } from 'react-router';
import type {
  ProviderStates_providers$data,
  ProviderStates_providers$key,
} from '../../__generated__/ProviderStates_providers.graphql';
import { useWorkspace } from '../../app/workspace';
import { Time } from '../../ui/displays';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { isNarrowed, type RiskFilter } from '../risks/filter';
import { NoRisks } from '../risks/RisksFrame';

const STATES = {
  NOT_CONFIGURED: ['Source not configured', 'gray'],
  BLOCKED: ['Not running', 'gray'],
  NOTHING_TO_SEARCH: ['Nothing to search', 'gray'],
  WAITING: ['Never searched', 'informational'],
  FAILED: ['Check failed', 'critical'],
  PARTIAL: ['Searched in part', 'medium'],
  COMPLETE: ['Searched', 'low'],
} as const;

const CHECKS: Record<string, string> = {
  LEAKED_CREDENTIAL: 'LEAKED_CREDENTIALS',
  DARK_WEB_SEARCH_RESULT: 'DARK_WEB_SEARCH',
};

interface Props {
  providers: ProviderStates_providers$key | null | undefined;
  /** Of the list that they are shown with. */
  filter: RiskFilter;
}

/** Those that look for the listed kind of risk, when the list is one company's. */
function useStates({ providers, filter }: Props): ProviderStates_providers$data {
  const { singleCompany } = useWorkspace();
  const states = useFragment(
    graphql`
      fragment ProviderStates_providers on LeakProvider @relay(plural: true) {
        name
        check
        state
        note
        searchedAt
      }
    `,
    providers,
  );
  return (
    (singleCompany && states?.filter(({ check }) => check === CHECKS[filter.kind ?? ''])) ?? []
  );
}

export function ProviderStates(props: Props): ReactNode {
  const states = useStates(props);
  if (states.length === 0) return null;
  return (
    <SimpleGrid role="list" aria-label="Sources" columns={2} gap="3">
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

/** In place of `NoRisks`: an empty list of leaks is good news only if something has looked. */
export function NoLeaks(props: Props): ReactNode {
  const { viewer } = useWorkspace();
  const states = useStates(props);
  if (states.length === 0 || isNarrowed(props.filter)) return <NoRisks filter={props.filter} />;
  const setUp = states.filter(({ state }) => state !== 'NOT_CONFIGURED');
  if (setUp.length === 0) {
    return (
      <Empty
        icon={<PlugZap />}
        title="Source not configured"
        hint="Nothing is looking for your leaks, so an empty list does not mean that you are clean. Staff can turn a source on, or you can import a provider's export."
      >
        {viewer.isAdmin && (
          <Button asChild size="sm" variant="outline">
            <Link to="/admin/checks/external-search">Set up a source</Link>
          </Button>
        )}
      </Empty>
    );
  }
  return setUp.every(({ state }) => state === 'COMPLETE') ? (
    <Empty
      icon={<ShieldCheck />}
      title="No Unresolved Risks"
      hint="Each source that is set up has searched, and nothing is left open."
    />
  ) : (
    <Empty
      icon={<PlugZap />}
      title="Not fully searched"
      hint="An empty list does not yet mean that you are clean. Each source says why, above."
    />
  );
}
