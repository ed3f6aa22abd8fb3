import { useEffect } from 'react';
import { fetchQuery, useRelayEnvironment } from 'react-relay';
import type { GraphQLTaggedNode, Variables } from 'relay-runtime';

const WHILE_SCANNING_MS = 1500;

/** Keeps a screen's query fresh: closely while a scan is under way, and otherwise now and then. */
export function usePolling(
  query: GraphQLTaggedNode,
  variables: Variables,
  isScanning: boolean,
  idleMs = 30_000,
): void {
  const environment = useRelayEnvironment();
  useEffect(() => {
    // Relay joins a request that is still in flight, and a poll that fails is followed by the next.
    const poll = (): void => {
      if (document.hidden) return;
      fetchQuery(environment, query, { ...variables, withWorkspace: false }).subscribe({
        error: () => undefined,
      });
    };
    const timer = setInterval(poll, isScanning ? WHILE_SCANNING_MS : idleMs);
    return () => clearInterval(timer);
  }, [environment, query, variables, isScanning, idleMs]);
}
