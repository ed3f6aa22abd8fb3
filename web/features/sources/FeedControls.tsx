import { Button, HStack, Text } from '@chakra-ui/react';
import { RefreshCw, FileUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, useFragment, useMutation } from 'react-relay';
import { useRevalidator } from 'react-router';
import type { FeedControlsMutation } from '../../__generated__/FeedControlsMutation.graphql';
import type {
  FeedControls_feed$data,
  FeedControls_feed$key,
} from '../../__generated__/FeedControls_feed.graphql';
import { useWorkspace } from '../../app/workspace';
import { Time } from '../../ui/displays';
import { countOf } from '../../ui/format';
import { announce } from '../../ui/outcome';
import { FeedFileDialog } from './FeedFileDialog';

const fragment = graphql`
  fragment FeedControls_feed on Feed {
    key
    name
    isEnabled
    entryCount
    isRefreshing
    loadedAt
    nextRefreshAt
  }
`;

const mutation = graphql`
  mutation FeedControlsMutation($input: FeedRefreshInput!) {
    feedRefresh(input: $input) {
      feed {
        ...FeedControls_feed
      }
      userErrors {
        message
      }
    }
  }
`;

function Next({ isEnabled, isRefreshing, nextRefreshAt }: FeedControls_feed$data): ReactNode {
  if (isRefreshing) return 'Refreshing now';
  if (!isEnabled) return null;
  const isDue = !nextRefreshAt || nextRefreshAt <= new Date().toISOString();
  return <>Next {isDue ? 'within a minute' : <Time value={nextRefreshAt} />}</>;
}

/** How much a feed holds and how fresh that is, with the two ways to renew it. */
export function FeedControls(props: { feed: FeedControls_feed$key }): ReactNode {
  const feed = useFragment(fragment, props.feed);
  const { can } = useWorkspace();
  const { revalidate } = useRevalidator();
  const [isLoading, setLoading] = useState(false);
  const [commit, isAsking] = useMutation<FeedControlsMutation>(mutation);
  const refresh = (): void => {
    commit({
      variables: { input: { key: feed.key } },
      ...announce({
        success: `Refreshing ${feed.name}`,
        failure: `Could not refresh ${feed.name}`,
      }),
    });
  };
  return (
    <HStack gap="3" wrap="wrap" color="fg.muted" fontSize="xs">
      <Text color="fg" fontWeight="medium">
        {countOf(feed.entryCount, 'entry', 'entries')}
      </Text>
      <Text>
        {feed.loadedAt ? (
          <>
            Loaded <Time value={feed.loadedAt} />
          </>
        ) : (
          'Never loaded'
        )}
      </Text>
      <Text _empty={{ display: 'none' }}>
        <Next {...feed} />
      </Text>
      {can('checks:update') && (
        <>
          <Button
            size="2xs"
            variant="outline"
            disabled={!feed.isEnabled || feed.isRefreshing || isAsking}
            onClick={refresh}
          >
            <RefreshCw /> Refresh now
          </Button>
          <Button size="2xs" variant="outline" onClick={() => setLoading(true)}>
            <FileUp /> Load from a file
          </Button>
        </>
      )}
      {isLoading && (
        <FeedFileDialog
          name={feed.name}
          onLoaded={() => void revalidate()}
          onClose={() => setLoading(false)}
        />
      )}
    </HStack>
  );
}
