import { Badge, Button, HStack, Menu, Stack, Text } from '@chakra-ui/react';
import { Ellipsis } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, useFragment, useMutation } from 'react-relay';
import type { CommentItem_comment$key } from '../../__generated__/CommentItem_comment.graphql';
import type { CommentItemDeleteMutation } from '../../__generated__/CommentItemDeleteMutation.graphql';
import type { CommentItemUpdateMutation } from '../../__generated__/CommentItemUpdateMutation.graphql';
import { Confirm } from '../../ui/dialogs';
import { LongText, Time } from '../../ui/displays';
import { IconAction } from '../../ui/IconAction';
import { DropMenu } from '../../ui/menus';
import { announce } from '../../ui/outcome';
import { CommentBox } from './CommentBox';

function CommentEditor({
  id,
  body,
  onDone,
}: {
  id: string;
  body: string;
  onDone: () => void;
}): ReactNode {
  const [text, setText] = useState(body);
  const [commit, isSaving] = useMutation<CommentItemUpdateMutation>(graphql`
    mutation CommentItemUpdateMutation($input: CommentUpdateInput!) {
      commentUpdate(input: $input) {
        comment {
          ...CommentItem_comment
        }
        userErrors {
          message
        }
      }
    }
  `);
  const maySave = text.trim() !== '' && text.trim() !== body && !isSaving;
  const save = (): void => {
    if (!maySave) return;
    commit({
      variables: { input: { id, body: text } },
      ...announce({
        success: 'Comment updated',
        failure: 'Failed to update comment',
        onSuccess: onDone,
      }),
    });
  };
  return (
    <>
      <CommentBox label="Edit your comment" value={text} onChange={setText} onSend={save} />
      <HStack justify="end">
        <Button size="xs" variant="outline" onClick={onDone}>
          Cancel
        </Button>
        <Button size="xs" colorPalette="brand" disabled={!maySave} onClick={save}>
          Save
        </Button>
      </HStack>
    </>
  );
}

export function CommentItem({
  comment: commentKey,
  threadId,
}: {
  comment: CommentItem_comment$key;
  threadId: string;
}): ReactNode {
  const comment = useFragment(
    graphql`
      fragment CommentItem_comment on Comment {
        id
        body
        authorName
        isByStaff
        isByViewer
        isInternal
        isQuestion
        createdAt
        editedAt
      }
    `,
    commentKey,
  );
  const [action, setAction] = useState<'edit' | 'delete'>();
  const [commitDelete] = useMutation<CommentItemDeleteMutation>(graphql`
    mutation CommentItemDeleteMutation($id: ID!, $threads: [ID!]!) {
      commentDelete(input: { id: $id }) {
        deletedId @deleteEdge(connections: $threads)
        userErrors {
          message
        }
      }
    }
  `);
  const done = (): void => setAction(undefined);
  const remove = (): void => {
    commitDelete({
      variables: { id: comment.id, threads: [threadId] },
      ...announce({ success: 'Comment deleted successfully', failure: 'Could not delete comment' }),
    });
  };
  const noteKind = comment.isQuestion ? 'Internal question' : 'Internal note';
  const menuButton = (
    <IconAction label="Comment actions" size="2xs">
      <Ellipsis />
    </IconAction>
  );
  return (
    <Stack
      as="article"
      p="3"
      gap="1.5"
      rounded="md"
      borderWidth="1px"
      bg={comment.isInternal ? 'medium.subtle' : 'bg.subtle'}
      borderColor={comment.isInternal ? 'medium.border' : undefined}
    >
      <HStack>
        <Text fontWeight="medium" truncate>
          {comment.authorName ?? 'A former user'}
        </Text>
        {comment.isByStaff && (
          <Badge colorPalette={comment.isInternal ? 'medium' : 'brand'}>
            {comment.isInternal ? noteKind : 'Research team'}
          </Badge>
        )}
        <Text color="fg.muted" fontSize="xs" ms="auto" flexShrink="0">
          <Time value={comment.createdAt} /> {comment.editedAt && '(edited)'}
        </Text>
        {comment.isByViewer && (
          <DropMenu trigger={menuButton} isInOverlay>
            <Menu.Item value="edit" onSelect={() => setAction('edit')}>
              Edit
            </Menu.Item>
            <Menu.Item value="delete" onSelect={() => setAction('delete')}>
              Delete
            </Menu.Item>
          </DropMenu>
        )}
      </HStack>
      {action === 'edit' ? (
        <CommentEditor id={comment.id} body={comment.body} onDone={done} />
      ) : (
        <LongText text={comment.body} />
      )}
      {action === 'delete' && (
        <Confirm confirmLabel="Delete" onClose={done} onConfirm={remove}>
          Are you sure you want to delete this comment?
        </Confirm>
      )}
    </Stack>
  );
}
