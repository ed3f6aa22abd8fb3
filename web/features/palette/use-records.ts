import { useEffect, useState } from 'react';
import { fetchQuery, useRelayEnvironment } from 'react-relay';
import type { recordsQuery as RecordsQuery } from '../../__generated__/recordsQuery.graphql';
import { reachesSeveralCompanies } from '../../app/shell/navigation';
import { useWorkspace } from '../../app/workspace';
import type { DestinationGroup } from '../../ui/Destinations';
import { matching } from './matching';
import { recordGroups, recordsQuery } from './records';

export const LEAST_LENGTH = 3;
const PAUSE_MS = 200;

interface Answer {
  search: string;
  found?: RecordsQuery['response'];
  problem?: string;
}

/** The records that match, in any company in reach. It never suspends, so typing goes on. */
export function useRecords(search: string): {
  groups: DestinationGroup[];
  isSearching: boolean;
  problem?: string;
} {
  const environment = useRelayEnvironment();
  const workspace = useWorkspace();
  const withCompanies = reachesSeveralCompanies(workspace);
  const isLongEnough = search.length >= LEAST_LENGTH;
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    if (!isLongEnough) return undefined;
    let request: { unsubscribe(): void } | undefined;
    const timer = setTimeout(() => {
      request = fetchQuery<RecordsQuery>(environment, recordsQuery, {
        search,
        withCompanies,
      }).subscribe({
        next: (found) => setAnswer({ search, found }),
        error: ({ message }: Error) => setAnswer({ search, problem: message }),
      });
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      request?.unsubscribe();
    };
  }, [environment, isLongEnough, search, withCompanies]);

  if (!isLongEnough) return { groups: [], isSearching: false };
  const groups = answer?.found ? recordGroups(answer.found, workspace) : [];
  if (answer?.search === search) return { groups, isSearching: false, problem: answer.problem };
  // Narrowed meanwhile, so that Enter never opens a result of the text typed before.
  const narrowed = groups.map((group) => ({
    ...group,
    destinations: matching(group.destinations, search),
  }));
  return { groups: narrowed, isSearching: true };
}
