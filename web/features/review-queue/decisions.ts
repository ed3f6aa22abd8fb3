import { graphql, useMutation } from 'react-relay';
import type { decisionsMutation } from '../../__generated__/decisionsMutation.graphql';
import { countOf } from '../../ui/format';
import { announce } from '../../ui/outcome';

const APPROVE = { value: 'APPROVE', label: 'Approve', done: 'approved', key: 'a' } as const;
const REJECT = { value: 'REJECT', label: 'Reject', done: 'rejected', key: 'r' } as const;
const UNREJECT = {
  value: 'UNREJECT',
  label: 'Unreject',
  done: 'returned to review',
  key: 'u',
} as const;

export type Decision = typeof APPROVE | typeof REJECT | typeof UNREJECT;

export function decisionsFor(isRejected: boolean): Decision[] {
  return [APPROVE, isRejected ? UNREJECT : REJECT];
}

const mutation = graphql`
  mutation decisionsMutation($input: ReviewItemsDecideInput!) {
    reviewItemsDecide(input: $input) {
      userErrors {
        message
      }
    }
  }
`;

/** `onAnswer` follows a refusal too, as that mostly means that somebody else has decided. */
export function useDecide(
  wereRejected: boolean,
  onAnswer: (decided: readonly string[]) => void,
): [decide: (ids: string[], decision: Decision) => void, isDeciding: boolean] {
  const [commit, isDeciding] = useMutation<decisionsMutation>(mutation);
  const decide = (ids: string[], { value, done }: Decision): void => {
    if (isDeciding) return;
    commit({
      variables: { input: { ids, decision: value, wereRejected } },
      ...announce({
        success: `${countOf(ids.length, 'item')} ${done}`,
        failure: 'Failed to update records',
        onSuccess: () => onAnswer(ids),
        onRefusal: () => onAnswer([]),
      }),
    });
  };
  return [decide, isDeciding];
}
