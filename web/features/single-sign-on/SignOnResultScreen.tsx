import { Button, Stack } from '@chakra-ui/react';
import { useEffect, type ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { Notice } from '../../ui/Notice';
import { PublicPage } from '../../ui/PublicPage';
import { CHANNEL, explainOutcome } from './providers';

/** Where the popup ends. It stays in view only if it was not opened as one. */
export function Component(): ReactNode {
  const outcome = useSearchParams()[0].get('outcome');
  useEffect(() => {
    const channel = new BroadcastChannel(CHANNEL);
    channel.postMessage(outcome);
    channel.close();
    window.close();
  }, [outcome]);
  const isDone = outcome === 'OK';
  return (
    <PublicPage title="Single sign-on" width="sm">
      <Stack gap="4">
        <Notice
          tone={isDone ? 'success' : 'warning'}
          title={isDone ? 'You can close this window.' : explainOutcome(outcome, 'Single sign-on')}
        />
        <Button asChild variant="outline">
          <Link to="/">Continue</Link>
        </Button>
      </Stack>
    </PublicPage>
  );
}
