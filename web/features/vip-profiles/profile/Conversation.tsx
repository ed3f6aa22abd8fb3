import { Badge, Button, HStack, Stack, Text } from '@chakra-ui/react';
import { MessageSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, useFragment, usePaginationFragment } from 'react-relay';
import type { Conversation_message$key } from '../../../__generated__/Conversation_message.graphql';
import type { Conversation_profile$key } from '../../../__generated__/Conversation_profile.graphql';
import type { ConversationPageQuery } from '../../../__generated__/ConversationPageQuery.graphql';
import { LongText, Time } from '../../../ui/displays';
import { Empty } from '../../../ui/states';

const PAGE_SIZE = 20;

const fragment = graphql`
  fragment Conversation_profile on VipProfile
  @argumentDefinitions(first: { type: "Int", defaultValue: 20 }, after: { type: "String" })
  @refetchable(queryName: "ConversationPageQuery") {
    messages(first: $first, after: $after) @connection(key: "Conversation_messages") {
      edges {
        node {
          id
          ...Conversation_message
        }
      }
    }
  }
`;

const messageFragment = graphql`
  fragment Conversation_message on VipMessage {
    body
    authorName
    isByStaff
    isByViewer
    isNotice
    createdAt
  }
`;

function Message(props: { message: Conversation_message$key }): ReactNode {
  const message = useFragment(messageFragment, props.message);
  return (
    <Stack
      as="article"
      p="3"
      gap="1.5"
      maxW="85%"
      minW="72"
      alignSelf={message.isByViewer ? 'end' : 'start'}
      rounded="md"
      borderWidth="1px"
      bg={message.isNotice ? 'medium.subtle' : 'bg.subtle'}
      borderColor={message.isNotice ? 'medium.border' : undefined}
    >
      <HStack>
        <Text fontWeight="medium" truncate>
          {message.authorName ?? 'A former user'}
        </Text>
        {message.isByStaff && (
          <Badge colorPalette={message.isNotice ? 'medium' : 'brand'}>
            {message.isNotice ? 'Notice' : 'Research team'}
          </Badge>
        )}
        <Text color="fg.muted" fontSize="xs" ms="auto" flexShrink="0">
          <Time value={message.createdAt} />
        </Text>
      </HStack>
      <LongText text={message.body} />
    </Stack>
  );
}

/** Newest first, beneath the box that adds to it. */
export function Conversation({ profile }: { profile: Conversation_profile$key }): ReactNode {
  const { data, hasNext, loadNext, isLoadingNext } = usePaginationFragment<
    ConversationPageQuery,
    Conversation_profile$key
  >(fragment, profile);
  const edges = data.messages?.edges ?? [];
  if (edges.length === 0) return <Empty icon={<MessageSquare />} title="No comments" />;
  return (
    <Stack role="log" aria-label="Messages" gap="3">
      {edges.map(({ node: message }) => (
        <Message key={message.id} message={message} />
      ))}
      {hasNext && (
        <Button
          size="xs"
          variant="ghost"
          loading={isLoadingNext}
          onClick={() => loadNext(PAGE_SIZE)}
        >
          Show earlier messages
        </Button>
      )}
    </Stack>
  );
}
