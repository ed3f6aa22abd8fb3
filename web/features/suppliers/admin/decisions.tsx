import { Button, HStack, Input } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { graphql, useMutation } from 'react-relay';
import { useRevalidator } from 'react-router';
import type { decisionsDisputeMutation } from '../../../__generated__/decisionsDisputeMutation.graphql';
import type { decisionsFindingMutation } from '../../../__generated__/decisionsFindingMutation.graphql';
import { announce } from '../../../ui/outcome';

interface ReviewButtonProps {
  findingUuid: string;
  isApproved: boolean;
  children: ReactNode;
}

export function ReviewButton({ findingUuid, isApproved, children }: ReviewButtonProps): ReactNode {
  const { revalidate } = useRevalidator();
  const [commit, isSaving] = useMutation<decisionsFindingMutation>(graphql`
    mutation decisionsFindingMutation($input: SupplierFindingReviewInput!) {
      supplierFindingReview(input: $input) {
        userErrors {
          message
        }
      }
    }
  `);
  const decide = (): void =>
    void commit({
      variables: { input: { findingUuid, isApproved } },
      ...announce({
        success: isApproved ? 'Published to its followers' : 'Left out of the score',
        failure: 'Failed to update records',
        onSuccess: () => void revalidate(),
      }),
    });
  return (
    <Button size="xs" variant="outline" alignSelf="start" disabled={isSaving} onClick={decide}>
      {children}
    </Button>
  );
}

export function DisputeDecision({ disputeId }: { disputeId: string }): ReactNode {
  const { revalidate } = useRevalidator();
  const [answer, setAnswer] = useState('');
  const [commit, isSaving] = useMutation<decisionsDisputeMutation>(graphql`
    mutation decisionsDisputeMutation($input: SupplierDisputeDecideInput!) {
      supplierDisputeDecide(input: $input) {
        userErrors {
          message
        }
      }
    }
  `);
  const decide = (isUpheld: boolean): void =>
    void commit({
      variables: { input: { disputeId, isUpheld, answer } },
      ...announce({
        success: isUpheld ? 'Upheld: the finding has left the score' : 'Declined',
        failure: 'Failed to update records',
        onSuccess: () => void revalidate(),
      }),
    });
  return (
    <HStack mt="1">
      <Input
        size="sm"
        aria-label="Your answer"
        placeholder="Your answer, for this company alone"
        maxLength={4000}
        value={answer}
        onChange={(event) => setAnswer(event.target.value)}
      />
      <Button size="sm" variant="outline" disabled={isSaving} onClick={() => decide(false)}>
        Decline
      </Button>
      <Button size="sm" colorPalette="brand" disabled={isSaving} onClick={() => decide(true)}>
        Uphold
      </Button>
    </HStack>
  );
}
