import { Button } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { RelayEnvironmentProvider } from 'react-relay';
import { Link } from 'react-router';
import type { ComponentProps } from 'react';
import { currentEnvironment } from '../../app/relay';
import { PublicPage } from '../../ui/PublicPage';
import { useLogOut } from './use-log-out';

/** A screen outside the shell that talks to the gateway. */
export function VisitorPage(props: ComponentProps<typeof PublicPage>): ReactNode {
  return (
    <RelayEnvironmentProvider environment={currentEnvironment()}>
      <PublicPage width="sm" {...props} />
    </RelayEnvironmentProvider>
  );
}

export function BackToLogin(): ReactNode {
  return (
    <Button asChild variant="ghost" size="sm" color="fg.muted">
      <Link to="/login">Back to login</Link>
    </Button>
  );
}

export function LogOutButton({ children = 'Log out' }: { children?: string }): ReactNode {
  return (
    <Button variant="ghost" size="sm" color="fg.muted" onClick={useLogOut()}>
      {children}
    </Button>
  );
}
