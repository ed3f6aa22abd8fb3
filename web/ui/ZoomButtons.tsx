import { HStack } from '@chakra-ui/react';
import { Maximize, Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconAction } from './IconAction';

const STEP = 1.4;

/** In the corner of a graph. */
export function ZoomButtons({
  onZoom,
  onFit,
}: {
  onZoom: (factor: number) => void;
  onFit: () => void;
}): ReactNode {
  return (
    <HStack
      position="absolute"
      left="3"
      bottom="3"
      gap="0"
      bg="bg.panel"
      borderWidth="1px"
      rounded="md"
    >
      <IconAction label="Zoom in" onClick={() => onZoom(STEP)}>
        <Plus />
      </IconAction>
      <IconAction label="Zoom out" onClick={() => onZoom(1 / STEP)}>
        <Minus />
      </IconAction>
      <IconAction label="Fit to view" onClick={onFit}>
        <Maximize />
      </IconAction>
    </HStack>
  );
}
