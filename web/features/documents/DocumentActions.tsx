import { Button } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { graphql, useMutation } from 'react-relay';
import type { DocumentActionsDeleteMutation } from '../../__generated__/DocumentActionsDeleteMutation.graphql';
import type { DocumentActionsDiscardMutation } from '../../__generated__/DocumentActionsDiscardMutation.graphql';
import type { DocumentActionsWithdrawMutation } from '../../__generated__/DocumentActionsWithdrawMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { Confirm } from '../../ui/dialogs';
import { announce } from '../../ui/outcome';
import { NOT_DELETED, NOT_SAVED, SAVED } from './labels';

interface DocumentActionsProps {
  id: string;
  isPublished: boolean;
  /** One that follows another version. */
  hasDraft: boolean;
  onRemoved: () => void;
  onWithdrawn: () => void;
}

interface Action {
  label: string;
  question: string;
  run: () => void;
}

export function DocumentActions({
  id,
  isPublished,
  hasDraft,
  onRemoved,
  onWithdrawn,
}: DocumentActionsProps): ReactNode {
  const { can } = useWorkspace();
  const [asked, setAsked] = useState<Action>();
  const [discard] = useMutation<DocumentActionsDiscardMutation>(graphql`
    mutation DocumentActionsDiscardMutation($input: AppDocumentInput!) {
      appDocumentDraftDiscard(input: $input) {
        userErrors {
          message
        }
      }
    }
  `);
  const [withdraw] = useMutation<DocumentActionsWithdrawMutation>(graphql`
    mutation DocumentActionsWithdrawMutation($input: AppDocumentInput!) {
      appDocumentWithdraw(input: $input) {
        userErrors {
          message
        }
      }
    }
  `);
  const [remove] = useMutation<DocumentActionsDeleteMutation>(graphql`
    mutation DocumentActionsDeleteMutation($input: AppDocumentInput!) {
      appDocumentDelete(input: $input) {
        userErrors {
          message
        }
      }
    }
  `);
  const variables = { input: { id } };
  const deleting = { success: 'Success!', failure: NOT_DELETED, onSuccess: onRemoved };
  const actions: (Action | false)[] = [
    hasDraft &&
      can('appDocuments:update') && {
        label: 'Discard draft',
        question: 'Discard this draft? The earlier versions are kept.',
        run: () => discard({ variables, ...announce(deleting) }),
      },
    isPublished &&
      can('appDocuments:create') && {
        label: 'Withdraw',
        question:
          'Take this document from its readers? Its versions, and who accepted them, are kept.',
        run: () =>
          withdraw({
            variables,
            ...announce({ success: SAVED, failure: NOT_SAVED, onSuccess: onWithdrawn }),
          }),
      },
    can('appDocuments:create') && {
      label: 'Delete',
      question: 'Delete this document with all its versions? This cannot be undone.',
      run: () => remove({ variables, ...announce(deleting) }),
    },
  ];
  return (
    <>
      {actions
        .filter((action) => action !== false)
        .map((action) => (
          <Button key={action.label} size="sm" variant="outline" onClick={() => setAsked(action)}>
            {action.label}
          </Button>
        ))}
      {asked && (
        <Confirm
          confirmLabel={asked.label}
          onClose={() => setAsked(undefined)}
          onConfirm={asked.run}
        >
          {asked.question}
        </Confirm>
      )}
    </>
  );
}
