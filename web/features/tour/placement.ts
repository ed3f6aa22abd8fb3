interface Size {
  width: number;
  height: number;
}

export interface Area extends Size {
  left: number;
  top: number;
}

const GAP = 16;

/** Beside the target where there is room, otherwise below or above it, and always within the window. */
export function placeCard(
  target: Area | undefined,
  card: Size,
  view: Size,
): Pick<Area, 'left' | 'top'> {
  const within = (left: number, top: number): Pick<Area, 'left' | 'top'> => ({
    left: Math.max(GAP, Math.min(left, view.width - card.width - GAP)),
    top: Math.max(GAP, Math.min(top, view.height - card.height - GAP)),
  });
  if (!target) return within((view.width - card.width) / 2, (view.height - card.height) / 2);
  const right = target.left + target.width + GAP;
  if (right + card.width + GAP <= view.width) return within(right, target.top);
  const below = target.top + target.height + GAP;
  const fitsBelow = below + card.height + GAP <= view.height;
  return within(target.left, fitsBelow ? below : target.top - card.height - GAP);
}
