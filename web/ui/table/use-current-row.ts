import { useEffect, useState } from 'react';
import { isKeyboardTaken, useKeys } from '../keys';

/**
 * The row that J and K move through, and that the focus follows. There is none until one is pressed.
 * When it leaves the list, the row that takes its place is current.
 */
export function useCurrentRow<Row extends { readonly id: string }>(
  rows: readonly Row[],
): Row | undefined {
  const [mark, setMark] = useState<{ id: string; index: number }>();
  const found = rows.findIndex(({ id }) => id === mark?.id);
  const index = found >= 0 || !mark ? found : Math.min(mark.index, rows.length - 1);
  const step = (by: number): void => {
    const next = Math.max(0, Math.min(rows.length - 1, index + by));
    const row = rows[next];
    if (row) setMark({ id: row.id, index: next });
  };
  useKeys({ j: () => step(1), k: () => step(-1) }, { repeating: ['j', 'k'] });

  const current = rows[index];
  // The row that took its place is followed from now on, wherever a change moves it.
  if (current && current.id !== mark?.id) setMark({ id: current.id, index });
  useEffect(() => {
    const row = document.querySelector('tr[aria-current=true]');
    // Not from under somebody who is typing a search or choosing a filter, as its results arrive.
    if (!row || isKeyboardTaken(document.activeElement)) return;
    row.querySelector<HTMLElement>('a, button')?.focus({ preventScroll: true });
    row.scrollIntoView({ block: 'nearest' });
  }, [current?.id, mark]);
  return current;
}
