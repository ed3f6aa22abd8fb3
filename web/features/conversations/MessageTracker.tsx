import { Badge, Button, HStack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { Link } from 'react-router';
import type { MessageTracker_workspace$key } from '../../__generated__/MessageTracker_workspace.graphql';
import { formatNumber } from '../../ui/format';
import { Panel } from '../../ui/Panel';
import { Empty } from '../../ui/states';
import { ConversationTable } from './ConversationTable';

const fragment = graphql`
  fragment MessageTracker_workspace on Workspace {
    conversations(first: 10, filter: { statuses: [WAITING, ANSWERED] }) {
      nodes {
        ...ConversationTable_conversations
      }
    }
    waiting: conversations(first: 0, filter: { statuses: [WAITING] }) {
      totalCount
    }
  }
`;

/** The open conversations of all companies, the longest wait first. */
export function MessageTracker({
  workspace,
}: {
  workspace: MessageTracker_workspace$key;
}): ReactNode {
  const { conversations, waiting } = useFragment(fragment, workspace);
  if (!conversations) return null;
  const action = (
    <HStack>
      {waiting && waiting.totalCount > 0 && (
        <Badge colorPalette="high">{formatNumber(waiting.totalCount)} waiting</Badge>
      )}
      <Button asChild size="xs" variant="outline">
        <Link to="/admin/messages" aria-label="Show more messages">
          Show more
        </Link>
      </Button>
    </HStack>
  );
  return (
    <Panel title="Message Tracker" action={action} flush>
      {conversations.nodes.length > 0 ? (
        <ConversationTable conversations={conversations.nodes} />
      ) : (
        <Empty title="No items yet" hint="Questions to the research team appear here." />
      )}
    </Panel>
  );
}
