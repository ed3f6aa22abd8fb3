import { HStack, Text } from '@chakra-ui/react';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatNumber } from '../format';
import { IconAction } from '../IconAction';

/** Floats over a table while rows are selected, with what can be done to them. */
export function SelectionBar({
  count,
  onClear,
  children,
}: {
  count: number;
  onClear: () => void;
  children: ReactNode;
}): ReactNode {
  if (count === 0) return null;
  return (
    <HStack
      role="group"
      aria-label="Bulk actions"
      position="sticky"
      bottom="0"
      zIndex="docked"
      alignSelf="center"
      ps="4"
      pe="2"
      py="2"
      bg="bg.panel"
      borderWidth="1px"
      borderColor="border.emphasized"
      rounded="lg"
      shadow="lg"
      animation="slide-from-bottom 150ms, fade-in 150ms"
    >
      <Text fontWeight="medium" me="2" whiteSpace="nowrap">
        {formatNumber(count)} selected
      </Text>
      {children}
      <IconAction label="Clear selection" onClick={onClear}>
        <X />
      </IconAction>
    </HStack>
  );
}
