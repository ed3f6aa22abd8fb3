import { Box } from '@chakra-ui/react';
import { useDraggable } from '@dnd-kit/core';
import { Ellipsis, GripVertical } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconAction } from '../IconAction';
import { DropMenu } from '../menus';

interface MovableProps {
  dragId: string;
  name: string;
  mayMove: boolean;
  /** It then takes the focus, which was lost with its place in the other column. */
  hasJustMoved: boolean;
  /** An item for each column. */
  menu: ReactNode;
  /** The card, given its handle and its menu. */
  children: (controls: ReactNode) => ReactNode;
}

/** Moved by dragging any part of it, by keyboard from its handle, or through its menu. */
export function Movable({
  dragId,
  name,
  mayMove,
  hasJustMoved,
  menu,
  children,
}: MovableProps): ReactNode {
  const { attributes, listeners, setNodeRef, setActivatorNodeRef, isDragging } = useDraggable({
    id: dragId,
    disabled: !mayMove,
  });
  const menuButton = (
    <IconAction size="2xs" label={`Move ${name}`}>
      <Ellipsis />
    </IconAction>
  );
  const controls = (
    <>
      <IconAction
        size="2xs"
        cursor="grab"
        label={`Drag ${name}`}
        ref={setActivatorNodeRef}
        autoFocus={hasJustMoved}
        {...attributes}
      >
        <GripVertical />
      </IconAction>
      <DropMenu trigger={menuButton}>{menu}</DropMenu>
    </>
  );
  return (
    <Box
      ref={setNodeRef}
      opacity={isDragging ? 0.35 : 1}
      cursor={mayMove ? 'grab' : undefined}
      userSelect="none"
      touchAction="manipulation"
      {...listeners}
    >
      {children(mayMove && controls)}
    </Box>
  );
}
