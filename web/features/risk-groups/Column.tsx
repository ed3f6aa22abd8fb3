import { Badge, Flex, Heading, Stack } from '@chakra-ui/react';
import { useDroppable } from '@dnd-kit/core';
import type { ReactNode } from 'react';
import { StatusLabel, type Status } from '../../ui/badges';
import { countOf, formatNumber, titleCase } from '../../ui/format';

interface ColumnProps {
  status: Status;
  riskCount: number;
  footer: ReactNode;
  children: ReactNode;
}

export function Column({ status, riskCount, footer, children }: ColumnProps): ReactNode {
  const { setNodeRef, isOver } = useDroppable({ id: status });
  return (
    <Flex
      ref={setNodeRef}
      as="section"
      aria-label={titleCase(status)}
      direction="column"
      minH="0"
      bg={isOver ? 'brand.subtle' : 'bg.sunken'}
      borderWidth="1px"
      borderColor={isOver ? 'brand.border' : undefined}
      rounded="lg"
      transition="background 120ms"
    >
      <Flex px="3" py="2.5" align="center" justify="space-between">
        <Heading size="sm">
          <StatusLabel status={status} />
        </Heading>
        <Badge variant="surface" title={countOf(riskCount, 'risk')}>
          {formatNumber(riskCount)}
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
