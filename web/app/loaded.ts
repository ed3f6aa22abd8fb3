import type { Environment } from 'relay-runtime';

/** Apart from relay.ts, so that the login page can empty it without loading Relay. */
export const loaded: { environment?: Environment } = {};

/** Whenever the user changes, so that nothing loaded for one is ever shown to another. */
export function resetEnvironment(): void {
  loaded.environment = undefined;
}
