import { Link, type LinkProps } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';

/** A link to another screen. */
export function AppLink({
  to,
  state,
  children,
  ...props
}: LinkProps & { to: string; state?: string }): ReactNode {
  return (
    <Link
      asChild
      color="fg"
      display="inline"
      focusRing="none"
      focusVisibleRing="outside"
      {...props}
    >
      <RouterLink to={to} state={state} draggable={false}>
        {children}
      </RouterLink>
    </Link>
  );
}
