import { useEffect } from 'react';
import {
  fetchQuery,
  useRelayEnvironment,
  type GraphQLTaggedNode,
  type Variables,
} from 'react-relay';

export const EVERY_MINUTE = 60_000;
export const WHILE_RUNNING = 5000;

/** Fetches a query again at an interval while the page is in view, or never with null. */
export function useRefresh(
  query: GraphQLTaggedNode,
  variables: Variables,
  everyMs: number | null,
): void {
  const environment = useRelayEnvironment();
  useEffect(() => {
    if (everyMs === null) return undefined;
    const timer = setInterval(() => {
      if (document.hidden) return;
      // A refresh that fails is followed by the next.
      fetchQuery(environment, query, { ...variables, withWorkspace: false }).subscribe({
        error: () => undefined,
      });
    }, everyMs);
    return () => clearInterval(timer);
  }, [environment, query, variables, everyMs]);
}
