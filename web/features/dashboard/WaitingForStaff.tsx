import { Button, HStack, Stack, Text } from '@chakra-ui/react';
import { CircleArrowUp, ClipboardCheck, Truck } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { Link } from 'react-router';
import type { WaitingForStaff_workspace$key } from '../../__generated__/WaitingForStaff_workspace.graphql';
import { useWorkspace } from '../../app/workspace';
import { countOf } from '../../ui/format';

const fragment = graphql`
  fragment WaitingForStaff_workspace on Workspace {
    reviewQueue(first: 0, filter: { isRejected: false }) {
      totalCount
    }
    upgradeRequests(first: 0) {
      totalCount
    }
    waitingSupplierCount
  }
`;

/** What nobody but staff can answer, on their dashboard. */
export function WaitingForStaff(props: { workspace: WaitingForStaff_workspace$key }): ReactNode {
  const { viewer, company, organisation } = useWorkspace();
  const { reviewQueue, upgradeRequests, waitingSupplierCount } = useFragment(
    fragment,
    props.workspace,
  );
  const waiting = [
    {
      count: reviewQueue?.totalCount ?? 0,
      words: ['uncertain item waits for review.', 'uncertain items wait for review.'],
      Icon: ClipboardCheck,
      action: 'Review',
      to: '/admin/review-queue',
    },
    {
      count: upgradeRequests?.totalCount ?? 0,
      words: ['upgrade request is open.', 'upgrade requests are open.'],
      Icon: CircleArrowUp,
      action: 'Answer',
      to: '/admin/licences',
    },
    {
      count: waitingSupplierCount ?? 0,
      words: [
        'supplier has a dispute or a match to decide.',
        'suppliers have a dispute or a match to decide.',
      ],
      Icon: Truck,
      action: 'Decide',
      to: '/admin/suppliers?view=waiting',
    },
  ] as const;
  const shown = waiting.filter(({ count }) => count > 0);
  if (!viewer.isAdmin || company || organisation || shown.length === 0) return null;
  return (
    <Stack px="5" py="3" gap="2" bg="bg.panel" borderWidth="1px" rounded="lg">
      {shown.map(({ count, words: [one, many], Icon, action, to }) => (
        <HStack key={to} gap="3">
          <Icon size={18} />
          <Text flex="1">{countOf(count, one, many)}</Text>
          <Button asChild size="xs" variant="outline" minW="16">
            <Link to={to}>{action}</Link>
          </Button>
        </HStack>
      ))}
    </Stack>
  );
}
