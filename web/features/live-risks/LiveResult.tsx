import { Box } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useLazyLoadQuery } from 'react-relay';
import type { LiveResultQuery } from '../../__generated__/LiveResultQuery.graphql';
import { useRefresh, WHILE_RUNNING } from '../../app/use-refresh';
import { Empty } from '../../ui/states';
import { LiveReport } from './LiveReport';

const query = graphql`
  query LiveResultQuery($uuid: UUID!) {
    liveSearch(uuid: $uuid) {
      status
      ...LiveReport_search
    }
  }
`;

/** One live search, followed until every check has ended. */
export function LiveResult({ uuid }: { uuid: string }): ReactNode {
  const { liveSearch: search } = useLazyLoadQuery<LiveResultQuery>(query, { uuid });
  useRefresh(query, { uuid }, search?.status === 'RUNNING' ? WHILE_RUNNING : null);
  if (!search) return <Empty title="No Results Found" hint="Searches are kept for 30 days." />;
  return (
    <Box borderTopWidth="1px" pt="4">
      <LiveReport search={search} />
    </Box>
  );
}
