import { useEffect, useEffectEvent, useSyncExternalStore } from 'react';

const ASK_AGAIN_MS = 3000;
const PATIENCE_MS = 10_000;

let isDown = false;
let isChecking = false;
const listeners = new Set<() => void>();

/** While it is, nothing is sent but the health check. */
export function isOffline(): boolean {
  return isDown;
}

async function isReady(): Promise<boolean> {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    // A proxy that hides this address must not keep the app offline.
    return (await fetch('/readyz', { cache: 'no-store', signal })).status < 500;
  } catch {
    return false;
  }
}

function setDown(value: boolean): void {
  if (value === isDown) return;
  isDown = value;
  for (const listener of [...listeners]) listener();
}

/** After a failure that may be the server's. One lost request is no outage: the health check decides. */
export async function checkConnection(): Promise<void> {
  if (isChecking) return;
  isChecking = true;
  while (!(await isReady())) {
    setDown(true);
    await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
  }
  isChecking = false;
  setDown(false);
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Gives the function that stops listening. */
export function onReconnect(listener: () => void): () => void {
  return subscribe(() => isDown || listener());
}

export function useOffline(): boolean {
  return useSyncExternalStore(subscribe, isOffline);
}

export function useReconnect(listener: () => void): void {
  const hear = useEffectEvent(listener);
  useEffect(() => onReconnect(() => hear()), []);
}
