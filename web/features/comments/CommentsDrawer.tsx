import { Button, Stack } from '@chakra-ui/react';
import { MessageSquare } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, useLazyLoadQuery, usePaginationFragment } from 'react-relay';
import type { CommentsDrawer_risk$key } from '../../__generated__/CommentsDrawer_risk.graphql';
import pageQuery from '../../__generated__/CommentsDrawerPageQuery.graphql';
import type { CommentsDrawerQuery } from '../../__generated__/CommentsDrawerQuery.graphql';
import { useLiveQuery } from '../../app/live/use-live-query';
import { useWorkspace } from '../../app/workspace';
import { Confirm, SideDrawer } from '../../ui/dialogs';
import { LeaveGuard } from '../../ui/LeaveGuard';
import { Empty, Loading } from '../../ui/states';
import type { Opening } from '../conversations/opening';
import { CommentComposer } from './CommentComposer';
import { CommentItem } from './CommentItem';

const PAGE_SIZE = 50;
const MAX_PAGE_SIZE = 1000;
const UNSAVED_TITLE = 'You have unsaved progress';
const UNSAVED = 'If you navigate away from this page, the message being written will be lost.';

function Thread({ riskId }: { riskId: string }): ReactNode {
  const { node } = useLazyLoadQuery<CommentsDrawerQuery>(
    graphql`
      query CommentsDrawerQuery($id: ID!) {
        node(id: $id) {
          ...CommentsDrawer_risk @alias(as: "risk")
        }
      }
    `,
    { id: riskId },
    { fetchPolicy: 'store-and-network' },
  );
  const risk: CommentsDrawer_risk$key | null = node?.risk ?? null;
  const { data, hasNext, loadNext, isLoadingNext } = usePaginationFragment(
    graphql`
      fragment CommentsDrawer_risk on Risk
      @argumentDefinitions(first: { type: "Int", defaultValue: 50 }, after: { type: "String" })
      @refetchable(queryName: "CommentsDrawerPageQuery") {
        comments(first: $first, after: $after) @connection(key: "Thread_comments") {
          __id
          edges {
            node {
              id
              ...CommentItem_comment
            }
          }
        }
      }
    `,
    risk,
  );
  const comments = data?.comments;
  // As many as are shown and a page more, so that none that was being read goes away.
  const first = Math.min(MAX_PAGE_SIZE, (comments?.edges.length ?? 0) + PAGE_SIZE);
  useLiveQuery(pageQuery, { id: riskId, first }, (change) => change.riskId === riskId);
  if (!comments?.edges.length)
    return (
      <Empty
        icon={<MessageSquare />}
        title="No comments"
        hint="Ask a question, or note what has been tried."
      />
    );
  return (
    // Reversed, so that the newest is at the bottom and the view starts there.
    <Stack
      role="log"
      aria-label="Comments"
      direction="column-reverse"
      gap="3"
      maxH="full"
      overflowY="auto"
      tabIndex={0}
      focusVisibleRing="outside"
    >
      {comments.edges.map(({ node: comment }) => (
        <CommentItem key={comment.id} comment={comment} threadId={comments.__id} />
      ))}
      {hasNext && (
        <Button
          size="xs"
          variant="ghost"
          loading={isLoadingNext}
          onClick={() => loadNext(PAGE_SIZE)}
        >
          Show earlier comments
        </Button>
      )}
    </Stack>
  );
}

export function CommentsDrawer({
  riskId,
  opening = 'comment',
  isGuarded = false,
  onClose,
}: {
  riskId: string;
  opening?: Opening;
  isGuarded?: boolean;
  onClose: () => void;
}): ReactNode {
  const { can } = useWorkspace();
  const [draft, setDraft] = useState('');
  const [isClosing, setClosing] = useState(false);
  const hasDraft = draft.trim() !== '';
  const composer = can('risks:comment') && (
    <CommentComposer
      riskId={riskId}
      opening={opening}
      isGuarded={isGuarded}
      draft={draft}
      onDraftChange={setDraft}
    />
  );
  return (
    <SideDrawer
      title="Comments"
      onClose={() => (hasDraft ? setClosing(true) : onClose())}
      footer={composer}
    >
      <Loading>
        <Thread riskId={riskId} />
      </Loading>
      {hasDraft && <LeaveGuard title={UNSAVED_TITLE}>{UNSAVED}</LeaveGuard>}
      {isClosing && (
        <Confirm
          title={UNSAVED_TITLE}
          cancelLabel="Stay"
          confirmLabel="Close"
          onClose={() => setClosing(false)}
          onConfirm={onClose}
        >
          {UNSAVED}
        </Confirm>
      )}
    </SideDrawer>
  );
}
