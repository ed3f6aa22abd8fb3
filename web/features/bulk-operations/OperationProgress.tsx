import { Progress, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { OperationProgress_operation$key } from '../../__generated__/OperationProgress_operation.graphql';
import { formatNumber } from '../../ui/format';

const OUTCOMES = ['done', 'skipped', 'failed', 'pending'] as const;

export function OperationProgress({
  operation,
}: {
  operation: OperationProgress_operation$key;
}): ReactNode {
  const { counts } = useFragment(
    graphql`
      fragment OperationProgress_operation on BulkOperation {
        counts {
          total
          pending
          done
          skipped
          failed
        }
      }
    `,
    operation,
  );
  const parts = OUTCOMES.filter((outcome) => counts[outcome] > 0).map(
    (outcome) => `${formatNumber(counts[outcome])} ${outcome}`,
  );
  return (
    <Progress.Root
      value={100 * (1 - counts.pending / Math.max(1, counts.total))}
      size="xs"
      colorPalette={counts.failed > 0 ? 'critical' : counts.done > 0 ? 'low' : 'unset'}
    >
      <Text mb="1">{parts.join(', ') || 'Its companies have been purged'}</Text>
      <Progress.Track rounded="full" aria-label="Progress">
        <Progress.Range />
      </Progress.Track>
    </Progress.Root>
  );
}
