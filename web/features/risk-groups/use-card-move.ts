import { graphql, useMutation } from 'react-relay';
import { useRevalidator } from 'react-router';
import type { useCardMoveMutation } from '../../__generated__/useCardMoveMutation.graphql';
import type { Status } from '../../ui/badges';
import { announce } from '../../ui/outcome';
import type { RiskFilter } from '../risks/filter';
import type { StatusChange } from '../risks/StatusDialog';
import { moveCard } from './move-card';

export interface HeldCard {
  name: string;
  riskCount: number;
  status: Status;
}

const mutation = graphql`
  mutation useCardMoveMutation($input: RiskGroupStatusChangeInput!) {
    riskGroupStatusChange(input: $input) {
      group {
        id
        name
        riskCount
        ...Card_group
      }
      userErrors {
        message
      }
    }
  }
`;

/** Moves a card at once. If the server refuses, it goes back and the board is loaded afresh. */
export function useCardMove(
  board: { boardId: string; first: number },
  filter: RiskFilter,
): (card: HeldCard, change: StatusChange) => void {
  const [commit] = useMutation<useCardMoveMutation>(mutation);
  const { revalidate } = useRevalidator();
  return ({ name, riskCount, status }, change) => {
    const move = { ...board, name, from: status, to: change.status };
    commit({
      variables: {
        input: { filter, name, fromStatus: status, expectedCount: riskCount, ...change },
      },
      optimisticUpdater: (store) => moveCard(store, move),
      updater(store, response) {
        const group = response?.riskGroupStatusChange.group;
        const confirmed = group && store.get(group.id);
        if (confirmed) moveCard(store, move, confirmed);
      },
      ...announce({ failure: 'Failed to update records', onRefusal: () => void revalidate() }),
    });
  };
}
