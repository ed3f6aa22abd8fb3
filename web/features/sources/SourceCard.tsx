import { Badge, Code, HStack, Stack, Switch, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment, useMutation } from 'react-relay';
import type { SourceCard_source$key } from '../../__generated__/SourceCard_source.graphql';
import type { SourceCardMutation } from '../../__generated__/SourceCardMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { Facts, Time } from '../../ui/displays';
import { announce } from '../../ui/outcome';
import { Panel } from '../../ui/Panel';
import { SourceActions } from './SourceActions';

const STATUSES = {
  OK: { label: 'OK', palette: 'low', tooltip: 'Requests are successful' },
  WARNING: {
    label: 'Warning',
    palette: 'medium',
    tooltip: 'Some requests are failing, or no requests found',
  },
  ERROR: { label: 'Error', palette: 'critical', tooltip: 'Requests are failing' },
  DISABLED: { label: 'Disabled', palette: 'unset', tooltip: 'Source is disabled' },
};

export function SourceCard(props: { source: SourceCard_source$key }): ReactNode {
  const { can } = useWorkspace();
  const source = useFragment(
    graphql`
      fragment SourceCard_source on Source {
        id
        key
        name
        purpose
        sends
        terms
        isFree
        host
        urlSetting
        keySetting
        hasKey
        isEnabled
        status
        lastCheckedAt
        lastError
        isVisibleInAdmin
        isVisibleToCustomers
        ...SourceActions_source
      }
    `,
    props.source,
  );
  const [commit] = useMutation<SourceCardMutation>(graphql`
    mutation SourceCardMutation($input: SourceSwitchInput!) {
      sourceSwitch(input: $input) {
        source {
          isEnabled
          status
        }
        userErrors {
          message
        }
      }
    }
  `);
  const turn = (isEnabled: boolean): void => {
    commit({
      variables: { input: { key: source.key, isEnabled } },
      optimisticUpdater: (store) => void store.get(source.id)?.setValue(isEnabled, 'isEnabled'),
      ...announce({ success: 'Settings updated', failure: 'Could not update Settings' }),
    });
  };
  const { label, palette, tooltip } = STATUSES[source.status];
  const hiddenFrom = [
    !source.isVisibleInAdmin && 'This list',
    !source.isVisibleToCustomers && (source.isVisibleInAdmin ? 'Customers' : 'customers'),
  ];
  const controls = (
    <HStack gap="3">
      <Badge colorPalette={palette} variant="surface" title={tooltip}>
        {label}
      </Badge>
      <Switch.Root
        colorPalette="brand"
        checked={source.isEnabled}
        disabled={!can('checks:update')}
        onCheckedChange={({ checked }) => turn(checked)}
      >
        <Switch.HiddenInput />
        <Switch.Control />
        <Switch.Label srOnly>Use {source.name}</Switch.Label>
      </Switch.Root>
    </HStack>
  );
  return (
    <Panel title={source.name} action={controls}>
      <Stack gap="4">
        <Text>{source.purpose}</Text>
        <Facts
          facts={[
            ['Sends', source.sends],
            ['Terms', `${source.isFree ? 'Free.' : 'Paid.'} ${source.terms}`],
            [
              'Address',
              <>
                {source.host} <Code size="sm">{source.urlSetting}</Code>
              </>,
            ],
            [
              'Key',
              source.keySetting && (
                <>
                  {source.hasKey ? 'Set' : 'Not set'} <Code size="sm">{source.keySetting}</Code>
                </>
              ),
            ],
            [
              'Last request',
              source.lastCheckedAt ? <Time value={source.lastCheckedAt} /> : 'None yet',
            ],
            ['Last error', source.lastError && <Text color="fg.error">{source.lastError}</Text>],
            ['Hidden from', hiddenFrom.filter(Boolean).join(' and ')],
          ]}
        />
        <SourceActions source={source} />
      </Stack>
    </Panel>
  );
}
