import { useEffect, useEffectEvent } from 'react';
import { fetchQuery, useRelayEnvironment } from 'react-relay';
import type { GraphQLTaggedNode, Variables } from 'relay-runtime';

export const EVERY_MINUTE = 60_000;
export const WHILE_RUNNING = 5000;

/** Fetches a query again at an interval while the page is in view, or never with null. */
export function useRefresh(
  query: GraphQLTaggedNode,
  variables: Variables,
  everyMs: number | null,
): void {
  const environment = useRelayEnvironment();
  const refresh = useEffectEvent(() => {
    if (document.hidden) return;
    // Relay joins a request that is still in flight, and one that fails is followed by the next.
    fetchQuery(environment, query, { ...variables, withWorkspace: false }).subscribe({
      error: () => undefined,
    });
  });
  useEffect(() => {
    if (everyMs === null) return undefined;
    const timer = setInterval(() => refresh(), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
}
