import { HStack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';

/** Switches between the two lists of one tab. */
export function ViewSwitch({
  views,
  current,
}: {
  views: Record<string, string>;
  current: string;
}): ReactNode {
  const { path } = useWorkspace();
  return (
    <HStack
      as="nav"
      aria-label="Lists"
      gap="1"
      p="1"
      alignSelf="start"
      bg="bg.panel"
      borderWidth="1px"
      rounded="lg"
    >
      {Object.entries(views).map(([label, to]) => (
        <AppLink
          key={to}
          to={path(to)}
          px="3"
          py="1"
          rounded="md"
          fontWeight="medium"
          bg={to === current ? 'bg.muted' : undefined}
          color={to === current ? 'fg' : 'fg.muted'}
          aria-current={to === current ? 'page' : undefined}
        >
          {label}
        </AppLink>
      ))}
    </HStack>
  );
}
