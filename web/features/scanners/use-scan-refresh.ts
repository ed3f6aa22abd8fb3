import type { GraphQLTaggedNode, Variables } from 'relay-runtime';
import { useRefresh } from '../../app/use-refresh';

const WHILE_SCANNING_MS = 1500;

/** Keeps a query fresh: closely while a scan is under way, and otherwise now and then. */
export function useScanRefresh(
  query: GraphQLTaggedNode,
  variables: Variables,
  isScanning: boolean,
  idleMs = 30_000,
): void {
  useRefresh(query, variables, isScanning ? WHILE_SCANNING_MS : idleMs);
}
