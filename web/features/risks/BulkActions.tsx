import { Button } from '@chakra-ui/react';
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, useMutation } from 'react-relay';
import { useRevalidator } from 'react-router';
import type { BulkActionsDeleteMutation } from '../../__generated__/BulkActionsDeleteMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { Confirm } from '../../ui/dialogs';
import { countOf } from '../../ui/format';
import { MenuButton } from '../../ui/menus';
import { removeFromList } from '../../ui/optimistic';
import { announce } from '../../ui/outcome';
import { SelectionBar } from '../../ui/table/SelectionBar';
import { AssigneeMenu, SeverityMenu, StatusMenu } from './triage-menus';
import { useTriage } from './use-triage';

interface BulkActionsProps {
  risks: readonly { id: string; company: { uuid: string } | null | undefined }[];
  /** The store's id of the page that lists them. */
  listId: string;
  onClear: () => void;
}

export function BulkActions({ risks, listId, onClear }: BulkActionsProps): ReactNode {
  const { can } = useWorkspace();
  const { revalidate } = useRevalidator();
  const [isConfirming, setConfirming] = useState(false);
  const ids = risks.map(({ id }) => id);
  // The selection outlives a change, so that the same rows can be given another, or a retry.
  const onSuccess = (): void => void revalidate();
  const triage = useTriage(ids, onSuccess);
  const [commitDelete] = useMutation<BulkActionsDeleteMutation>(graphql`
    mutation BulkActionsDeleteMutation($ids: [ID!]!) {
      riskDelete(input: { ids: $ids }) {
        deletedIds
        userErrors {
          message
        }
      }
    }
  `);
  const remove = (): void => {
    commitDelete({
      variables: { ids },
      optimisticUpdater: (store) => removeFromList(store, listId, ids),
      updater: (store, response) =>
        removeFromList(store, listId, response?.riskDelete.deletedIds ?? []),
      ...announce({
        success: `Deleted ${countOf(ids.length, 'record')}`,
        failure: 'Failed to delete records',
        onSuccess,
      }),
    });
  };
  return (
    <SelectionBar count={ids.length} onClear={onClear}>
      <StatusMenu
        trigger={<MenuButton>Set status</MenuButton>}
        triage={triage}
        count={ids.length}
      />
      {can('risks:assign') && can('users:viewAny') && (
        <AssigneeMenu
          trigger={<MenuButton>Assign</MenuButton>}
          triage={triage}
          companyUuid={risks[0]?.company?.uuid}
        />
      )}
      {can('risks:update') && (
        <SeverityMenu trigger={<MenuButton>Set severity</MenuButton>} triage={triage} />
      )}
      {can('risks:delete') && (
        <Button
          size="sm"
          variant="outline"
          colorPalette="critical"
          onClick={() => setConfirming(true)}
        >
          <Trash2 /> Delete
        </Button>
      )}
      {isConfirming && (
        <Confirm confirmLabel="Delete" onClose={() => setConfirming(false)} onConfirm={remove}>
          Delete {countOf(ids.length, 'risk')}, with their comments? A scan that still finds them
          adds them again. To silence one for good, ignore it.
        </Confirm>
      )}
    </SelectionBar>
  );
}
