import { Badge, HStack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { VectorSummary_vector$key } from '../../__generated__/VectorSummary_vector.graphql';
import { SeverityBadge } from '../../ui/badges';
import { Time } from '../../ui/displays';

export function VectorSummary({ vector }: { vector: VectorSummary_vector$key }): ReactNode {
  const { severity, subject, rule, openedAt, closedAt } = useFragment(
    graphql`
      fragment VectorSummary_vector on AttackVector {
        severity
        subject
        rule
        openedAt
        closedAt
      }
    `,
    vector,
  );
  return (
    <HStack mt="1.5" wrap="wrap" color="fg.muted">
      {closedAt ? (
        <Badge colorPalette="low" variant="surface">
          Closed
        </Badge>
      ) : (
        <SeverityBadge severity={severity} />
      )}
      {!rule && <Badge variant="outline">Research Team</Badge>}
      {subject && (
        <Text color="fg" overflowWrap="anywhere">
          {subject}
        </Text>
      )}
      <Text>
        {closedAt ? 'closed' : 'opened'} <Time value={closedAt ?? openedAt} />
      </Text>
    </HStack>
  );
}
