import { useEffect, useEffectEvent } from 'react';
import { listeners, type Change } from './stream';

/** So that a long import costs the server a fifth of a connection's time at most. */
const REST_PER_WORK = 4;
const LEAST_REST_MS = 500;

/**
 * Calls `react` after changes that matter: never twice at once, and not too often. When it answers
 * false it is called again later.
 */
export function useChanges(
  matters: (change: Change) => boolean,
  react: () => Promise<boolean>,
): void {
  const isWanted = useEffectEvent(matters);
  const run = useEffectEvent(react);
  useEffect(() => {
    let isDue = false;
    let isBusy = false;
    let isOver = false;
    async function work(): Promise<void> {
      isBusy = true;
      while (isDue && !isOver) {
        isDue = false;
        const began = Date.now();
        // One that fails is made up for by the next change, or by the next visit.
        if (!(await run().catch(() => true))) isDue = true;
        const rest = Math.max(LEAST_REST_MS, REST_PER_WORK * (Date.now() - began));
        await new Promise((resolve) => setTimeout(resolve, rest));
      }
      isBusy = false;
    }
    const listener = (changes: readonly Change[]): void => {
      isDue ||= changes.some((change) => isWanted(change));
      if (!isBusy) void work();
    };
    listeners.add(listener);
    return () => {
      isOver = true;
      listeners.delete(listener);
    };
  }, []);
}
