import { Button, HStack } from '@chakra-ui/react';
import { RefreshCw, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, useFragment, useMutation } from 'react-relay';
import { useRevalidator } from 'react-router';
import type { NewsFeedActions_feed$key } from '../../__generated__/NewsFeedActions_feed.graphql';
import type { NewsFeedActionsDeleteMutation } from '../../__generated__/NewsFeedActionsDeleteMutation.graphql';
import type { NewsFeedActionsRefreshMutation } from '../../__generated__/NewsFeedActionsRefreshMutation.graphql';
import type { NewsFeedActionsSwitchMutation } from '../../__generated__/NewsFeedActionsSwitchMutation.graphql';
import { Confirm } from '../../ui/dialogs';
import { IconAction } from '../../ui/IconAction';
import { announce } from '../../ui/outcome';
import { useReloadWhile } from '../../ui/use-reload';

const switchMutation = graphql`
  mutation NewsFeedActionsSwitchMutation($input: NewsFeedUpdateInput!) {
    newsFeedUpdate(input: $input) {
      newsFeed {
        ...NewsFeedActions_feed
      }
      userErrors {
        message
      }
    }
  }
`;

const refreshMutation = graphql`
  mutation NewsFeedActionsRefreshMutation($id: ID!) {
    newsFeedRefresh(input: { id: $id }) {
      userErrors {
        message
      }
    }
  }
`;

const deleteMutation = graphql`
  mutation NewsFeedActionsDeleteMutation($id: ID!) {
    newsFeedDelete(input: { id: $id }) {
      userErrors {
        message
      }
    }
  }
`;

export function NewsFeedActions({ feed }: { feed: NewsFeedActions_feed$key }): ReactNode {
  const { id, name, isEnabled, isDemo, lastCheckedAt } = useFragment(
    graphql`
      fragment NewsFeedActions_feed on NewsFeed {
        id
        name
        isEnabled
        isDemo
        lastCheckedAt
      }
    `,
    feed,
  );
  const { revalidate } = useRevalidator();
  const [commitSwitch, isSwitching] = useMutation<NewsFeedActionsSwitchMutation>(switchMutation);
  const [commitRefresh] = useMutation<NewsFeedActionsRefreshMutation>(refreshMutation);
  const [commitDelete] = useMutation<NewsFeedActionsDeleteMutation>(deleteMutation);
  const [isAsking, setAsking] = useState(false);
  // The time of the last reading before one was asked for. It is over when that time changes.
  const [askedAfter, setAskedAfter] = useState<string | null>();
  const isReading = isEnabled && !isDemo && (!lastCheckedAt || lastCheckedAt === askedAfter);
  useReloadWhile(isReading);
  const reload = (): void => void revalidate();
  return (
    <HStack justify="end" gap="1.5">
      <Button
        size="2xs"
        variant="outline"
        disabled={isSwitching}
        aria-label={`Turn ${name} ${isEnabled ? 'off' : 'on'}`}
        onClick={() =>
          commitSwitch({
            variables: { input: { id, isEnabled: !isEnabled } },
            ...announce({ failure: 'Could not update Settings', onSuccess: reload }),
          })
        }
      >
        Turn {isEnabled ? 'off' : 'on'}
      </Button>
      <IconAction
        size="2xs"
        label={`Read ${name} now`}
        disabled={!isEnabled || isDemo}
        loading={isReading}
        onClick={() =>
          commitRefresh({
            variables: { id },
            ...announce({
              failure: 'Could not read the feed',
              onSuccess: () => setAskedAfter(lastCheckedAt),
            }),
          })
        }
      >
        <RefreshCw />
      </IconAction>
      <IconAction size="2xs" label={`Remove ${name}`} onClick={() => setAsking(true)}>
        <Trash2 />
      </IconAction>
      {isAsking && (
        <Confirm
          confirmLabel="Remove"
          onClose={() => setAsking(false)}
          onConfirm={() =>
            commitDelete({
              variables: { id },
              ...announce({
                success: `${name} removed successfully!`,
                failure: `Removing ${name} failed`,
                onSuccess: reload,
              }),
            })
          }
        >
          Remove {name} and its articles? The risks that they raised stay.
        </Confirm>
      )}
    </HStack>
  );
}
