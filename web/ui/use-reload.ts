import { useEffect, useEffectEvent } from 'react';
import { useRevalidator } from 'react-router';
import { isOffline } from './connection';

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 15_000;

/** Loads the screen again, less and less often, for as long as a job is at work on it. */
export function useReloadWhile(isBusy: boolean): void {
  const { revalidate, state } = useRevalidator();
  const refresh = useEffectEvent(() => {
    // Offline, loading again would put an error in the place of the screen.
    if (state === 'idle' && !document.hidden && navigator.onLine && !isOffline()) void revalidate();
  });
  useEffect(() => {
    if (!isBusy) return undefined;
    let timer: number;
    const wait = (milliseconds: number): void => {
      timer = window.setTimeout(() => {
        refresh();
        wait(Math.min(LONGEST_WAIT_MS, milliseconds * 1.2));
      }, milliseconds);
    };
    wait(FIRST_WAIT_MS);
    return () => clearTimeout(timer);
  }, [isBusy]);
}
