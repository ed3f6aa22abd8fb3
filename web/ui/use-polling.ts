import { useEffect, useEffectEvent } from 'react';

/** Asks again at intervals while `isActive` and the tab is shown, and never twice at once. */
export function usePolling(
  isActive: boolean,
  intervalMs: number,
  ask: () => Promise<unknown>,
): void {
  const askNow = useEffectEvent(ask);
  useEffect(() => {
    if (!isActive) return undefined;
    let isAsking = false;
    const timer = setInterval(() => {
      if (isAsking || document.hidden) return;
      isAsking = true;
      // A poll that fails is followed by the next.
      const next = (): void => void (isAsking = false);
      askNow().then(next, next);
    }, intervalMs);
    return () => clearInterval(timer);
  }, [isActive, intervalMs]);
}
