import { Badge, Flex, Heading, Stack } from '@chakra-ui/react';
import { useDroppable } from '@dnd-kit/core';
import type { ReactNode } from 'react';
import { countOf, formatNumber, titleCase } from '../format';

interface ColumnProps {
  /** An enum value, which also names it to a screen reader. */
  id: string;
  heading: ReactNode;
  count: number;
  /** What is counted, in the singular. */
  unit: string;
  /** Shown before the count. */
  aside?: ReactNode;
  footer: ReactNode;
  children: ReactNode;
}

export function Column({
  id,
  heading,
  count,
  unit,
  aside,
  footer,
  children,
}: ColumnProps): ReactNode {
  const { setNodeRef, isOver } = useDroppable({ id });
  return (
    <Flex
      ref={setNodeRef}
      as="section"
      aria-label={titleCase(id)}
      direction="column"
      minH="0"
      bg={isOver ? 'brand.subtle' : 'bg.sunken'}
      borderWidth="1px"
      borderColor={isOver ? 'brand.border' : undefined}
      rounded="lg"
      transition="background 120ms"
    >
      <Flex px="3" py="2.5" align="center" gap="2">
        <Heading size="sm" me="auto">
          {heading}
        </Heading>
        {aside}
        <Badge variant="surface" title={countOf(count, unit)}>
          {formatNumber(count)}
        </Badge>
      </Flex>
      <Stack px="2" pb="2" gap="2" flex="1" overflowY="auto" overflowX="hidden" position="relative">
        <Stack as="ul" gap="2">
          {children}
        </Stack>
        {footer}
      </Stack>
    </Flex>
  );
}
