import { useSyncExternalStore } from 'react';

// Preferences kept in this browser. Where storage is refused, they last until the page closes.
const PREFIX = 'parapet.';
const fallback = new Map<string, string | null>();
const listeners = new Set<() => void>();

export function readStored(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key) ?? fallback.get(key) ?? null;
  } catch {
    return fallback.get(key) ?? null;
  }
}

export function writeStored(key: string, value: string): void {
  try {
    localStorage.setItem(PREFIX + key, value);
  } catch {
    fallback.set(key, value);
  }
  for (const listener of listeners) listener();
}

export function forgetStored(keyPrefix: string): void {
  fallback.clear();
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + keyPrefix));
    for (const key of keys) localStorage.removeItem(key);
  } catch {
    // Then nothing was stored.
  }
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useStored(key: string): string | null {
  return useSyncExternalStore(subscribe, () => readStored(key));
}
