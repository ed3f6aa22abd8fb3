import { Button, HStack, Stack } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { ConnectionHandler, graphql, useMutation } from 'react-relay';
import type { CommentComposerMutation } from '../../__generated__/CommentComposerMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { Tick } from '../../ui/fields';
import { announce } from '../../ui/outcome';
import { CommentBox } from './CommentBox';

interface CommentComposerProps {
  riskId: string;
  draft: string;
  onDraftChange: (draft: string) => void;
}

export function CommentComposer({ riskId, draft, onDraftChange }: CommentComposerProps): ReactNode {
  const { viewer } = useWorkspace();
  const [isInternal, setInternal] = useState(false);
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
  const maySend = draft.trim() !== '' && !isSending;
  const send = (): void => {
    if (!maySend) return;
    commit({
      variables: {
        input: { riskId, body: draft, isInternal, notify },
        threads: [ConnectionHandler.getConnectionID(riskId, 'Thread_comments')],
      },
      ...announce({ failure: 'Message not sent', onSuccess: () => onDraftChange('') }),
    });
  };
  return (
    <Stack w="full">
      <CommentBox
        label={isInternal ? 'Write a note for staff' : 'Write a comment'}
        value={draft}
        onChange={onDraftChange}
        onSend={send}
      />
      <HStack gap="5">
        <Tick checked={notify && !isInternal} disabled={isInternal} onChange={setNotify}>
          {viewer.isAdmin ? 'Notify the customer' : 'Notify the research team'}
        </Tick>
        {viewer.isAdmin && (
          <Tick checked={isInternal} onChange={setInternal}>
            Internal note
          </Tick>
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
