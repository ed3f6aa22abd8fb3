import { graphql, useMutation } from 'react-relay';
import { useRevalidator } from 'react-router';
import type { RecordSourceProxy } from 'relay-runtime';
import type { useDecisionsApproveMutation } from '../../../__generated__/useDecisionsApproveMutation.graphql';
import type { useDecisionsDeleteMutation } from '../../../__generated__/useDecisionsDeleteMutation.graphql';
import type { useDecisionsRejectMutation } from '../../../__generated__/useDecisionsRejectMutation.graphql';
import type { useDecisionsRestoreMutation } from '../../../__generated__/useDecisionsRestoreMutation.graphql';
import { removeFromList } from '../../../ui/optimistic';
import { announce } from '../../../ui/outcome';
import { nameOfAll, type EditedAsset } from './use-edits';

const approveMutation = graphql`
  mutation useDecisionsApproveMutation($input: AssetsInput!) {
    decided: assetApprove(input: $input) {
      userErrors {
        message
      }
    }
  }
`;

const rejectMutation = graphql`
  mutation useDecisionsRejectMutation($input: AssetsInput!) {
    decided: assetReject(input: $input) {
      userErrors {
        message
      }
    }
  }
`;

const restoreMutation = graphql`
  mutation useDecisionsRestoreMutation($input: AssetsInput!) {
    decided: assetRestore(input: $input) {
      userErrors {
        message
      }
    }
  }
`;

const deleteMutation = graphql`
  mutation useDecisionsDeleteMutation($input: AssetsInput!) {
    decided: assetDelete(input: $input) {
      userErrors {
        message
      }
    }
  }
`;

export type Decision = 'approve' | 'reject' | 'restore' | 'remove';

const DONE: Record<Decision, string> = {
  approve: 'approved',
  reject: 'put out of scope',
  restore: 'restored',
  remove: 'removed successfully!',
};

export type Decide = (decision: Decision, assets: readonly EditedAsset[]) => void;

/**
 * Says whose assets are. They leave the list with the store's id `listId` at once, and return if
 * the server refuses. What hangs from them moves too, so the screen is then loaded again.
 */
export function useDecisions(listId?: string): Decide {
  const { revalidate } = useRevalidator();
  const [approve] = useMutation<useDecisionsApproveMutation>(approveMutation);
  const [reject] = useMutation<useDecisionsRejectMutation>(rejectMutation);
  const [restore] = useMutation<useDecisionsRestoreMutation>(restoreMutation);
  const [remove] = useMutation<useDecisionsDeleteMutation>(deleteMutation);
  return (decision, assets) => {
    const ids = assets.map(({ id }) => id);
    const leaveList = (store: RecordSourceProxy): void => {
      if (listId) removeFromList(store, listId, ids);
    };
    ({ approve, reject, restore, remove })[decision]({
      variables: { input: { ids } },
      optimisticUpdater: leaveList,
      updater(store, response) {
        if (response?.decided.userErrors.length === 0) leaveList(store);
      },
      ...announce({
        success: `${nameOfAll(assets)} ${DONE[decision]}`,
        failure: decision === 'remove' ? 'Failed to delete records' : 'Failed to update records',
        onSuccess: () => void revalidate(),
      }),
    });
  };
}
