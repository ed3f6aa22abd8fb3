import { useEffect, useRef } from 'react';
import { fetchQuery, graphql, useRelayEnvironment } from 'react-relay';
import { useRevalidator } from 'react-router';
import type { useLiveScanQuery } from '../../__generated__/useLiveScanQuery.graphql';

const POLL_MS = 1000;
const RELOAD_AT_MOST_EVERY_MS = 4000;

const query = graphql`
  query useLiveScanQuery($uuid: UUID!) {
    company(uuid: $uuid) {
      ...ScanStatus_company
    }
  }
`;

/**
 * Follows a scan while it runs. The screen is loaded again as `results` changes, not too often,
 * and once more when the scan ends.
 */
export function useLiveScan(companyUuid: string, isRunning: boolean, results: string): void {
  const environment = useRelayEnvironment();
  const { revalidate } = useRevalidator();
  useEffect(() => {
    if (!isRunning) return undefined;
    let isAsking = false;
    const timer = setInterval(() => {
      if (isAsking || document.hidden) return;
      isAsking = true;
      // A poll that fails is followed by the next.
      const next = (): void => void (isAsking = false);
      fetchQuery<useLiveScanQuery>(environment, query, { uuid: companyUuid }).subscribe({
        complete: next,
        error: next,
      });
    }, POLL_MS);
    return () => clearInterval(timer);
  }, [environment, companyUuid, isRunning]);

  const shown = useRef({ results, isRunning, at: 0 });
  useEffect(() => {
    const last = shown.current;
    const hasEnded = last.isRunning && !isRunning;
    shown.current = { ...last, isRunning };
    if (!hasEnded && results === last.results) return undefined;
    const wait = isRunning ? last.at + RELOAD_AT_MOST_EVERY_MS - Date.now() : 0;
    const timer = setTimeout(() => {
      shown.current = { results, isRunning, at: Date.now() };
      void revalidate();
    }, wait);
    return () => clearTimeout(timer);
  }, [results, isRunning, revalidate]);
}
