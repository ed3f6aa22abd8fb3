import { Box, Code, Heading, HStack, Stack, Switch, Text } from '@chakra-ui/react';
import { formatDistanceStrict } from 'date-fns';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, useFragment, useMutation } from 'react-relay';
import type { SourceCard_source$key } from '../../__generated__/SourceCard_source.graphql';
import type { SourceCardMutation } from '../../__generated__/SourceCardMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { Facts, Time } from '../../ui/displays';
import { IconAction } from '../../ui/IconAction';
import { announce } from '../../ui/outcome';
import { FeedControls } from './FeedControls';
import { SourceActions } from './SourceActions';
import { SourceStatusBadge } from './SourceStatusBadge';

export function SourceCard(props: { source: SourceCard_source$key }): ReactNode {
  const { can } = useWorkspace();
  const [isOpen, setOpen] = useState(false);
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
        feed {
          needsKey
          refreshMinutes
          ...FeedControls_feed
        }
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
          feed {
            ...FeedControls_feed
          }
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
  const hiddenFrom = [
    !source.isVisibleInAdmin && 'This list',
    !source.isVisibleToCustomers && (source.isVisibleInAdmin ? 'Customers' : 'customers'),
  ];
  const controls = (
    <HStack gap="3" h="8">
      <SourceStatusBadge status={source.status} />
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
  const terms = `${source.isFree ? 'Free.' : 'Paid or restricted.'} ${source.terms}`;
  const lacksKey = source.feed?.needsKey && !source.hasKey;
  return (
    <Stack as="section" aria-label={source.name} gap="2" px="5" py="3" borderTopWidth="1px">
      <HStack gap="4" align="start">
        <Box flex="1" minW="0">
          <Heading as="h3" size="sm">
            {source.name}
          </Heading>
          <Text color="fg.muted">{source.purpose}</Text>
        </Box>
        {controls}
        <IconAction
          label={`Details of ${source.name}`}
          size="xs"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          {isOpen ? <ChevronUp /> : <ChevronDown />}
        </IconAction>
      </HStack>
      {!source.isFree && !source.isEnabled && !isOpen && (
        <Text color="medium.fg" fontSize="xs">
          Off by default. {source.terms}
        </Text>
      )}
      {source.isEnabled && (source.lastError || lacksKey) && (
        <Text color="fg.error" fontSize="xs">
          {source.lastError ?? `It needs a key. Set ${source.keySetting}.`}
        </Text>
      )}
      {source.feed && <FeedControls feed={source.feed} />}
      {isOpen && (
        <Stack gap="4" p="4" mt="1" bg="bg.subtle" borderWidth="1px" rounded="md">
          <Facts
            facts={[
              ['Sends', source.sends],
              ['Terms', terms],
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
                'Refreshed',
                source.feed &&
                  `Every ${formatDistanceStrict(0, source.feed.refreshMinutes * 60_000)}`,
              ],
              [
                'Last request',
                source.lastCheckedAt ? <Time value={source.lastCheckedAt} /> : 'None yet',
              ],
              ['Last error', !source.isEnabled && source.lastError],
              ['Hidden from', hiddenFrom.filter(Boolean).join(' and ')],
            ]}
          />
          <SourceActions source={source} />
        </Stack>
      )}
    </Stack>
  );
}
