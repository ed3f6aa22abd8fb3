import { Button, HStack, Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { ConnectionHandler, graphql, useMutation } from 'react-relay';
import type { CommentComposerCloseMutation } from '../../__generated__/CommentComposerCloseMutation.graphql';
import type { CommentComposerMutation } from '../../__generated__/CommentComposerMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { Tick } from '../../ui/fields';
import { announce } from '../../ui/outcome';
import type { Opening } from '../conversations/opening';
import { CommentBox } from './CommentBox';

interface CommentComposerProps {
  riskId: string;
  opening: Opening;
  isGuarded: boolean;
  draft: string;
  onDraftChange: (draft: string) => void;
}

const LABELS: Record<Opening, string> = {
  comment: 'Write a comment',
  note: 'Write a note for staff',
  question: 'Write a question for the research team',
};

export function CommentComposer({
  riskId,
  opening,
  isGuarded,
  draft,
  onDraftChange,
}: CommentComposerProps): ReactNode {
  const { viewer } = useWorkspace();
  const [kind, setKind] = useState(opening);
  const [isInternal, isQuestion] = [kind !== 'comment', kind === 'question'];
  const [notify, setNotify] = useState(true);
  const [commit, isSending] = useMutation<CommentComposerMutation>(graphql`
    mutation CommentComposerMutation($input: CommentCreateInput!, $threads: [ID!]!) {
      commentCreate(input: $input) {
        comment @prependNode(connections: $threads, edgeTypeName: "CommentEdge") {
          ...CommentItem_comment
        }
        userErrors {
          message
        }
      }
    }
  `);
  const [close, isClosing] = useMutation<CommentComposerCloseMutation>(graphql`
    mutation CommentComposerCloseMutation($input: RiskConversationCloseInput!, $threads: [ID!]!) {
      riskConversationClose(input: $input) {
        comment @prependNode(connections: $threads, edgeTypeName: "CommentEdge") {
          ...CommentItem_comment
        }
        userErrors {
          message
        }
      }
    }
  `);
  const threads = [ConnectionHandler.getConnectionID(riskId, 'Thread_comments')];
  const maySend = draft.trim() !== '' && !isSending;
  const send = (): void => {
    if (!maySend) return;
    commit({
      variables: { input: { riskId, body: draft, isInternal, isQuestion, notify }, threads },
      ...announce({
        failure: 'Message not sent',
        onSuccess() {
          onDraftChange('');
          if (isQuestion) setKind('note');
        },
      }),
    });
  };
  return (
    <Stack w="full">
      <CommentBox label={LABELS[kind]} value={draft} onChange={onDraftChange} onSend={send} />
      {isGuarded && (
        <Text color="fg.muted" fontSize="xs">
          While this risk is guarded, only you can read its comments. To ask the research team,
          write in your profile’s messages.
        </Text>
      )}
      <HStack gap="5" hidden={isGuarded}>
        <Tick checked={notify && !isInternal} disabled={isInternal} onChange={setNotify}>
          {viewer.isAdmin ? 'Notify the customer' : 'Notify the research team'}
        </Tick>
        {viewer.isAdmin && (
          <Tick checked={isInternal} onChange={(isOn) => setKind(isOn ? 'note' : 'comment')}>
            Internal note
          </Tick>
        )}
      </HStack>
      <HStack>
        {viewer.isAdmin && !isQuestion && (
          <Button
            size="sm"
            variant="outline"
            loading={isClosing}
            onClick={() =>
              close({
                variables: { input: { riskId, isInternal }, threads },
                ...announce({ success: 'Conversation closed', failure: 'Message not sent' }),
              })
            }
          >
            Close conversation
          </Button>
        )}
        <Button
          size="sm"
          colorPalette="brand"
          ms="auto"
          disabled={!maySend}
          loading={isSending}
          onClick={send}
        >
          Send
        </Button>
      </HStack>
    </Stack>
  );
}
