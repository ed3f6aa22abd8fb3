import { useEffect, useRef } from 'react';
import { graphql } from 'react-relay';
import { useRevalidator } from 'react-router';
import { useLiveQuery } from '../../app/live/use-live-query';
import { useRefresh, WHILE_RUNNING } from '../../app/use-refresh';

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
  const { revalidate } = useRevalidator();
  const variables = { uuid: companyUuid };
  useLiveQuery(
    query,
    variables,
    (change) => change.type === 'SCAN' && change.companyUuid === companyUuid,
  );
  // For where a proxy lets no stream through.
  useRefresh(query, variables, isRunning ? WHILE_RUNNING : null);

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
