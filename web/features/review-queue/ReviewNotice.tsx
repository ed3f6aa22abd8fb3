import { Button, HStack, Text } from '@chakra-ui/react';
import { ClipboardCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { Link } from 'react-router';
import type { ReviewNotice_workspace$key } from '../../__generated__/ReviewNotice_workspace.graphql';
import { countOf } from '../../ui/format';

const fragment = graphql`
  fragment ReviewNotice_workspace on Workspace {
    reviewQueue(first: 0, filter: { isRejected: false }) {
      totalCount
    }
  }
`;

export function ReviewNotice({ workspace }: { workspace: ReviewNotice_workspace$key }): ReactNode {
  const count = useFragment(fragment, workspace).reviewQueue?.totalCount;
  if (!count) return null;
  return (
    <HStack px="5" py="3" gap="3" bg="bg.panel" borderWidth="1px" rounded="lg">
      <ClipboardCheck size={18} />
      <Text flex="1">
        {countOf(count, 'uncertain item waits', 'uncertain items wait')} for review.
      </Text>
      <Button asChild size="xs" variant="outline">
        <Link to="/admin/review-queue">Review</Link>
      </Button>
    </HStack>
  );
}
