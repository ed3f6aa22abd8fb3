import { Button, HStack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

interface Tab {
  to: string;
  label: ReactNode;
  isCurrent: boolean;
}

/** A choice between sibling screens. */
export function LinkTabs({ label, tabs }: { label: string; tabs: Tab[] }): ReactNode {
  return (
    <HStack
      as="nav"
      aria-label={label}
      columnGap="1"
      rowGap="0"
      wrap="wrap"
      borderBottomWidth="1px"
    >
      {tabs.map(({ to, label: content, isCurrent }) => (
        <Button
          key={to}
          asChild
          variant="plain"
          size="sm"
          rounded="0"
          mb="-1px"
          borderWidth="0"
          borderBottomWidth="2px"
          borderBottomColor={isCurrent ? 'brand.solid' : 'transparent'}
          color={isCurrent ? 'fg' : 'fg.muted'}
          _hover={{ color: 'fg' }}
        >
          <Link to={to} aria-current={isCurrent ? 'page' : undefined}>
            {content}
          </Link>
        </Button>
      ))}
    </HStack>
  );
}
