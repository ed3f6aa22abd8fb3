import { useEffect } from 'react';

const SIGNS_OF_LIFE = ['pointermove', 'pointerdown', 'keydown', 'wheel'];

/** Calls `onIdle`, which must keep its identity, once the person has done nothing for that long. */
export function useIdle(afterMs: number, onIdle: () => void): void {
  useEffect(() => {
    const listening = new AbortController();
    let timer = setTimeout(onIdle, afterMs);
    const restart = (): void => {
      clearTimeout(timer);
      timer = setTimeout(onIdle, afterMs);
    };
    for (const sign of SIGNS_OF_LIFE)
      window.addEventListener(sign, restart, { capture: true, signal: listening.signal });
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, [afterMs, onIdle]);
}
