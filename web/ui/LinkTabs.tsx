import { Button, HStack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

/** More than these fit on one line only when they stand closer. */
const ROOMY_TABS = 12;

interface Tab {
  to: string;
  label: ReactNode;
  isCurrent: boolean;
}

/** A choice between sibling screens. */
export function LinkTabs({ label, tabs }: { label: string; tabs: Tab[] }): ReactNode {
  const isCrowded = tabs.length > ROOMY_TABS;
  return (
    <HStack
      as="nav"
      aria-label={label}
      columnGap={isCrowded ? '0' : '1'}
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
          px={isCrowded ? '2' : undefined}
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
