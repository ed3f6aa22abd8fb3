import { Link, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Time } from '../../ui/displays';
import type { Feed } from './use-feeds';

function standingOf({ loadedAt, isEnabled }: Feed): ReactNode {
  if (loadedAt)
    return (
      <>
        Loaded <Time value={loadedAt} />.
      </>
    );
  return isEnabled ? 'Not loaded yet.' : 'Not configured.';
}

/** Credits the feeds of a screen, and says how fresh each is. */
export function Attribution({ feeds }: { feeds: readonly Feed[] }): ReactNode {
  if (feeds.length === 0) return null;
  return (
    <Stack as="ul" aria-label="Sources" gap="1" color="fg.muted" fontSize="xs">
      {feeds.map((feed) => (
        <li key={feed.key}>
          <Link
            href={feed.attributionUrl}
            target="_blank"
            rel="noopener noreferrer"
            color="inherit"
            variant="underline"
          >
            {feed.name}
          </Link>
          {': '}
          {(feed.loadedAt || feed.entryCount > 0) && `${feed.attribution} `}
          {standingOf(feed)}
          {feed.isFailing && (
            <Text as="span" color="fg.error">
              {' '}
              Its last refresh failed.
            </Text>
          )}
        </li>
      ))}
    </Stack>
  );
}
