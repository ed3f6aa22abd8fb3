import { Button, HStack, Menu, Stack, Text } from '@chakra-ui/react';
import { Ellipsis, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, useFragment, useMutation } from 'react-relay';
import type { LivenessPanel_takedown$key } from '../../../__generated__/LivenessPanel_takedown.graphql';
import type { LivenessPanelMutation } from '../../../__generated__/LivenessPanelMutation.graphql';
import { defangWithin } from '../../../ui/defang';
import { Time } from '../../../ui/displays';
import { titleCase } from '../../../ui/format';
import { IconAction } from '../../../ui/IconAction';
import { DropMenu } from '../../../ui/menus';
import { onEach } from '../../../ui/optimistic';
import { announce } from '../../../ui/outcome';
import { Panel } from '../../../ui/Panel';
import { useRights } from './rights';
import { useUpdateTakedown } from './use-update-takedown';

const STATES = ['ONLINE', 'OFFLINE', 'PENDING'] as const;
const COLOURS = { ONLINE: 'critical.fg', OFFLINE: 'low.fg', PENDING: 'medium.fg' };

const fragment = graphql`
  fragment LivenessPanel_takedown on Takedown {
    id
    host
    liveness
    livenessNote
    checkedAt
    isChecking
  }
`;

const mutation = graphql`
  mutation LivenessPanelMutation($input: TakedownInput!) {
    takedownCheck(input: $input) {
      takedown {
        ...LivenessPanel_takedown
        ...badges_takedown
        ...Timeline_takedown
      }
      userErrors {
        message
      }
    }
  }
`;

export function LivenessPanel({ takedown }: { takedown: LivenessPanel_takedown$key }): ReactNode {
  const { id, host, liveness, livenessNote, checkedAt, isChecking } = useFragment(
    fragment,
    takedown,
  );
  const { mayEdit, mayAdvance } = useRights();
  const [check, isAsking] = useMutation<LivenessPanelMutation>(mutation);
  const [update] = useUpdateTakedown();
  const mark = (state: (typeof STATES)[number]): void =>
    void update({
      variables: { input: { id, liveness: state } },
      optimisticUpdater: onEach([id], (record) => record.setValue(state, 'liveness')),
      ...announce({ failure: 'Could not mark the site' }),
    });
  const menuButton = (
    <IconAction size="xs" label="Mark the site by hand">
      <Ellipsis />
    </IconAction>
  );
  const actions = mayEdit && (
    <HStack gap="1">
      <Button
        size="xs"
        variant="outline"
        loading={isAsking || isChecking}
        loadingText="Checking"
        onClick={() =>
          check({
            variables: { input: { id } },
            ...announce({ failure: 'Could not check the site' }),
          })
        }
      >
        <RefreshCw /> Check now
      </Button>
      {mayAdvance && (
        <DropMenu trigger={menuButton}>
          {STATES.map((state) => (
            <Menu.Item
              key={state}
              value={state}
              disabled={state === liveness}
              onSelect={() => mark(state)}
            >
              Mark {state.toLowerCase()}
            </Menu.Item>
          ))}
        </DropMenu>
      )}
    </HStack>
  );
  return (
    <Panel title="Site" action={actions}>
      <Stack gap="1" role="status">
        <Text fontSize="lg" fontWeight="semibold" color={COLOURS[liveness]}>
          {titleCase(liveness)}
        </Text>
        <Text overflowWrap="anywhere">
          {defangWithin(livenessNote ?? 'It has not been checked yet.', host)}
        </Text>
        {checkedAt && (
          <Text color="fg.muted" fontSize="xs">
            Checked <Time value={checkedAt} />
          </Text>
        )}
      </Stack>
    </Panel>
  );
}
