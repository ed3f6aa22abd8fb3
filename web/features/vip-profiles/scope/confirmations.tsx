import type { ReactNode } from 'react';
import { commitMutation, graphql, useRelayEnvironment } from 'react-relay';
import type { confirmationsEndMutation } from '../../../__generated__/confirmationsEndMutation.graphql';
import type { confirmationsUnlinkMutation } from '../../../__generated__/confirmationsUnlinkMutation.graphql';
import { Confirm } from '../../../ui/dialogs';
import { announce } from '../../../ui/outcome';

// A confirmation closes at once, so these commit without a hook, whose callbacks would go with it.

interface Overlay {
  onClose: () => void;
  onDone: () => void;
}

export function ConfirmUnlink({
  login,
  onClose,
  onDone,
}: Overlay & { login: { userId: string; email: string } }): ReactNode {
  const environment = useRelayEnvironment();
  const unlink = (): void => {
    commitMutation<confirmationsUnlinkMutation>(environment, {
      mutation: graphql`
        mutation confirmationsUnlinkMutation($userId: ID!) {
          vipLoginUnlink(input: { userId: $userId }) {
            userErrors {
              message
            }
          }
        }
      `,
      variables: { userId: login.userId },
      ...announce({
        success: 'User updated successfully',
        failure: 'Failed to change VIP profile',
        onSuccess: onDone,
      }),
    });
  };
  return (
    <Confirm confirmLabel="Unlink" onClose={onClose} onConfirm={unlink}>
      {login.email} becomes a standard user, who reads all of the company’s risks. The profile
      stays, and nobody sees its guarded risks until that login is linked again.
    </Confirm>
  );
}

export function ConfirmEnd({
  id,
  name,
  onClose,
  onDone,
}: Overlay & { id: string; name: string }): ReactNode {
  const environment = useRelayEnvironment();
  const end = (): void => {
    commitMutation<confirmationsEndMutation>(environment, {
      mutation: graphql`
        mutation confirmationsEndMutation($id: ID!) {
          vipProfileDelete(input: { vipProfileId: $id }) {
            userErrors {
              message
            }
          }
        }
      `,
      variables: { id },
      ...announce({
        success: `${name} is no longer a VIP`,
        failure: 'Failed to change VIP profile',
        onSuccess: onDone,
      }),
    });
  };
  return (
    <Confirm confirmLabel="Delete" onClose={onClose} onConfirm={end}>
      Delete the VIP profile of {name}? Their guarded risks, private addresses, terms, notes,
      messages and picture are erased for good. They stay among the people, with their work
      addresses and other risks.
    </Confirm>
  );
}
