import { Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { commitMutation, graphql, useRelayEnvironment } from 'react-relay';
import type { DeleteDialogMutation } from '../../__generated__/DeleteDialogMutation.graphql';
import { Defanged } from '../../ui/Defanged';
import { Confirm } from '../../ui/dialogs';
import { announce } from '../../ui/outcome';

const mutation = graphql`
  mutation DeleteDialogMutation($input: TakedownInput!) {
    takedownDelete(input: $input) {
      userErrors {
        message
      }
    }
  }
`;

interface DeleteDialogProps {
  takedown: { id: string; url: string };
  onDeleted: () => void;
  onClose: () => void;
}

export function DeleteDialog({ takedown, onDeleted, onClose }: DeleteDialogProps): ReactNode {
  const environment = useRelayEnvironment();
  // Not `useMutation`, as the dialog closes before the answer comes.
  const remove = (): void =>
    void commitMutation<DeleteDialogMutation>(environment, {
      mutation,
      variables: { input: { id: takedown.id } },
      ...announce({
        success: 'Takedown request deleted',
        failure: 'Could not delete the request',
        onSuccess: onDeleted,
      }),
    });
  return (
    <Confirm confirmLabel="Delete" onConfirm={remove} onClose={onClose}>
      <Stack gap="3">
        <Text>Are you sure you want to delete this Takedown Request?</Text>
        <Defanged value={takedown.url} lineClamp="3" />
        <Text color="fg.muted">Its evidence is deleted too, and its credit is returned.</Text>
      </Stack>
    </Confirm>
  );
}
