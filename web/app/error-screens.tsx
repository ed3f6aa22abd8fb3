import { Box, Button, HStack, Link as TextLink, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link, useNavigate, useRevalidator, useRouteError } from 'react-router';
import { PublicPage } from '../ui/PublicPage';
import { Failed } from '../ui/states';
import { UnknownSort } from '../ui/table/view';
import { useOffline, useReconnect } from '../ui/connection';
import { offline, RequestError } from './http';

export function NotFoundScreen(): ReactNode {
  return (
    <PublicPage
      title="Page not found"
      description="The address may be mistyped, or what it showed may have been deleted."
    >
      <Button asChild colorPalette="brand" w="full">
        <Link to="/">Return to Dashboard</Link>
      </Button>
    </PublicPage>
  );
}

export function CrashScreen(): ReactNode {
  const thrown = useRouteError();
  const error = useOffline() ? offline() : thrown;
  // It has taken the screen's place, so there is no work to lose.
  useReconnect(() => location.reload());
  const description =
    error instanceof RequestError ? error.message : 'Nothing that you had saved is lost.';
  return (
    // Covers the shell too, when it is one of its screens that crashed.
    <Box position="fixed" inset="0" zIndex="overlay" bg="bg">
      <PublicPage title="Whoops! Something went wrong." description={description}>
        <HStack>
          <Button colorPalette="brand" flex="1" onClick={() => location.reload()}>
            Refresh
          </Button>
          <Button asChild variant="outline" flex="1">
            <a href="/">Return to Dashboard</a>
          </Button>
        </HStack>
        <Text color="fg.muted" mt="4">
          If it happens again,{' '}
          <TextLink href="/support-requests" color="brand.fg" variant="underline">
            contact support
          </TextLink>{' '}
          and say what you were doing.
        </Text>
      </PublicPage>
    </Box>
  );
}

/** A screen whose data did not load keeps the shell around it. Anything else is a crash. */
export function ScreenError(): ReactNode {
  const error = useRouteError();
  const navigate = useNavigate();
  const { revalidate } = useRevalidator();
  useReconnect(() => error instanceof RequestError && void revalidate());
  if (error instanceof UnknownSort) {
    return (
      <Failed
        title="Sort error detected"
        hint={error.message}
        onRetry={() => void navigate(location.pathname)}
      />
    );
  }
  if (error instanceof RequestError)
    return <Failed hint={error.message} onRetry={() => void revalidate()} />;
  return <CrashScreen />;
}
