import {
  closestCenter,
  KeyboardSensor,
  MouseSensor,
  pointerWithin,
  TouchSensor,
  useSensor,
  useSensors,
  type Announcements,
  type CollisionDetection,
  type KeyboardCoordinateGetter,
} from '@dnd-kit/core';
import { useMemo } from 'react';
import { titleCase } from '../format';

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** An arrow key carries the card one whole column. */
function toNextOf(columns: readonly string[]): KeyboardCoordinateGetter {
  return (event, { context, currentCoordinates }) => {
    const step = STEPS[event.code];
    if (!step) return undefined;
    const position = columns.findIndex((id) => id === context.over?.id);
    const column = context.droppableRects.get(columns[position + step] ?? '');
    const width = context.collisionRect?.width ?? 0;
    return column && { x: column.left + (column.width - width) / 2, y: currentCoordinates.y };
  };
}

/** A pointer must be over a column. A card that is carried by keyboard is always at one. */
export const columnUnderCard: CollisionDetection = (args) =>
  args.pointerCoordinates ? pointerWithin(args) : closestCenter(args);

/** `columns` are their ids from left to right, in a list that does not change. */
export function useCardSensors(columns: readonly string[]): ReturnType<typeof useSensors> {
  const keyboard = useMemo(() => ({ coordinateGetter: toNextOf(columns) }), [columns]);
  return useSensors(
    // A press that does not travel is a click, and a finger that does not wait is a scroll.
    useSensor(MouseSensor, { activationConstraint: { distance: 6 } }),
    useSensor(TouchSensor, { activationConstraint: { delay: 250, tolerance: 6 } }),
    useSensor(KeyboardSensor, keyboard),
  );
}

export const ANNOUNCEMENTS: Announcements = {
  onDragStart: () => 'Picked up. Left and right choose a column, space drops, escape cancels.',
  onDragOver: ({ over }) => (over ? `Over ${titleCase(String(over.id))}.` : undefined),
  onDragEnd: ({ over }) => (over ? `Dropped in ${titleCase(String(over.id))}.` : 'Put back.'),
  onDragCancel: () => 'Put back.',
};
