import { useEffect } from 'react';
import { graphql } from 'react-relay';
import { getRequest } from 'relay-runtime';
import type { streamSubscription$data } from '../../__generated__/streamSubscription.graphql';
import { checkConnection, isOffline, onReconnect } from '../../ui/connection';
import { documentOf, wantsText, type Reply } from '../graphql';
import { takeDetour } from '../http';

export type Change = streamSubscription$data['changes']['changes'][number];

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

const subscription = graphql`
  subscription streamSubscription($after: String) {
    changes(filter: { allCompanies: true, withNotifications: true }, first: 1000, after: $after) {
      cursor
      changes {
        action
        type
        nodeId
        riskId
        companyUuid
      }
    }
  }
`;

export const listeners = new Set<(changes: readonly Change[]) => void>();

/** Follows the change feed until the returned function is called, and resumes after any break. */
function follow(): () => void {
  let source: EventSource | undefined;
  let after: string | undefined;
  let retry: number | undefined;
  let waitMs = FIRST_RETRY_MS;

  function close(): void {
    source?.close();
    clearTimeout(retry);
  }

  function comeBack(): void {
    close();
    void checkConnection();
    retry = window.setTimeout(open, waitMs * (1 + Math.random()));
    waitMs = Math.min(LONGEST_RETRY_MS, waitMs * 2);
  }

  function hear({ data }: MessageEvent<string>): void {
    // eslint-disable-next-line @typescript-eslint/no-unsafe-assignment -- the gateway answers as its schema says
    const reply: Reply<streamSubscription$data> = JSON.parse(data);
    const code = reply.errors?.[0]?.extensions?.code;
    if (wantsText(reply)) return open();
    if (code) takeDetour(code);
    if (code === 'CURSOR_EXPIRED') after = undefined;
    if (!reply.data) return comeBack();
    const { cursor, changes } = reply.data.changes;
    after = cursor;
    waitMs = FIRST_RETRY_MS;
    for (const listener of listeners) listener(changes);
    if (document.hidden) close();
  }

  function open(): void {
    close();
    if (isOffline()) return;
    // A browser has six connections to a server for all its tabs, so only one in view keeps its own.
    // One that was opened in the background still fetches a cursor, to catch up from.
    if (document.hidden && after) return;
    const query = new URLSearchParams({
      ...documentOf(getRequest(subscription).params),
      variables: JSON.stringify({ after }),
    });
    source = new EventSource(`/graphql?${query.toString()}`);
    source.addEventListener('next', hear);
    source.addEventListener('error', comeBack);
  }

  open();
  document.addEventListener('visibilitychange', open);
  const stopListening = onReconnect(open);
  return () => {
    stopListening();
    document.removeEventListener('visibilitychange', open);
    close();
  };
}

/** The tab's one subscription. It names what has changed, and screens load what they show. */
export function useChangeStream(): void {
  useEffect(follow, []);
}
