import { HStack } from '@chakra-ui/react';
import { MessageSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { useLoaderData } from 'react-router';
import type { ConversationsScreenQuery } from '../../__generated__/ConversationsScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { EVERY_MINUTE, useRefresh } from '../../app/use-refresh';
import { Panel } from '../../ui/Panel';
import { Screen } from '../../ui/Screen';
import { Empty } from '../../ui/states';
import { ChoiceFilter } from '../../ui/table/ChoiceFilter';
import { Pagination } from '../../ui/table/Pagination';
import { SearchBox } from '../../ui/table/SearchBox';
import { pageVariables, readChoice, readSearch } from '../../ui/table/view';
import { ConversationTable } from './ConversationTable';

const STATUSES = ['WAITING', 'ANSWERED', 'CLOSED'] as const;

const query = graphql`
  query ConversationsScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $filter: ConversationFilter
    $first: Int
    $page: Int
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    conversations(filter: $filter, first: $first, page: $page) {
      totalCount
      pageInfo {
        currentPage
        lastPage
      }
      nodes {
        ...ConversationTable_conversations
      }
    }
  }
`;

export const loader = screenLoader<ConversationsScreenQuery>(query, ({ url }) => ({
  ...pageVariables(url),
  filter: { search: readSearch(url.searchParams), statuses: readChoice(url, 'state', STATUSES) },
}));

export function Component(): ReactNode {
  const queryRef = useLoaderData<PreloadedQuery<ConversationsScreenQuery>>();
  const { conversations } = usePreloadedQuery<ConversationsScreenQuery>(query, queryRef);
  useRefresh(query, queryRef.variables, EVERY_MINUTE);
  const { search, statuses } = queryRef.variables.filter ?? {};
  return (
    <Screen
      title="Messages"
      description="Conversations with the research team, the longest wait first."
    >
      <HStack>
        <SearchBox placeholder="Search messages" />
        <ChoiceFilter name="state" label="Status" placeholder="Any status" choices={STATUSES} />
      </HStack>
      <Panel flush>
        {conversations && conversations.nodes.length > 0 ? (
          <>
            <ConversationTable conversations={conversations.nodes} />
            <Pagination totalCount={conversations.totalCount} pageInfo={conversations.pageInfo} />
          </>
        ) : (
          <Empty
            icon={<MessageSquare />}
            title={search || statuses ? 'No results found.' : 'No messages yet'}
            hint="Comments that notify the research team, and the messages of VIPs, appear here."
          />
        )}
      </Panel>
    </Screen>
  );
}
