import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useMutation } from 'react-relay';
import type { EraseDialogMutation } from '../../../__generated__/EraseDialogMutation.graphql';
import { Facts } from '../../../ui/displays';
import { TickField } from '../../../ui/fields';
import { showingErrorsIn } from '../../../ui/Form';
import { countOf } from '../../../ui/format';
import { FormDialog } from '../../../ui/FormDialog';
import { toastSuccess } from '../../../ui/toasts';

interface EraseDialogProps {
  people: readonly { id: string; name: string }[];
  onClose: () => void;
  onDone: () => void;
}

export function EraseDialog({ people, onClose, onDone }: EraseDialogProps): ReactNode {
  const form = useForm({ defaultValues: { isUnderstood: false } });
  const [commit, isSaving] = useMutation<EraseDialogMutation>(graphql`
    mutation EraseDialogMutation($ids: [ID!]!) {
      personErase(input: { ids: $ids }) {
        userErrors {
          field
          message
        }
      }
    }
  `);
  const who = people.length === 1 ? people[0]?.name : countOf(people.length, 'person', 'people');
  const erase = ({ isUnderstood }: { isUnderstood: boolean }): void => {
    if (!isUnderstood) {
      form.setError('root', { message: 'Tick the box to erase.' });
      return;
    }
    commit({
      variables: { ids: people.map(({ id }) => id) },
      ...showingErrorsIn(form, () => {
        toastSuccess(`Erased ${who}`);
        onDone();
      }),
    });
  };
  return (
    <FormDialog
      title={`Erase ${who}?`}
      submitLabel="Erase"
      form={form}
      isSaving={isSaving}
      onSubmit={erase}
      onClose={onClose}
    >
      <Facts
        facts={[
          [
            'Goes',
            'Their name and addresses; their risks, with evidence, comments and activity; and a VIP’s picture, terms, notes and messages.',
          ],
          [
            'Stays',
            'The audit trail, which knows them by an id only. Their login, if they have one, which then sees nothing.',
          ],
        ]}
      />
      <Text color="fg.muted">
        Searches, imports and auto-scope will not bring their addresses back. Only adding one by
        hand does.
      </Text>
      <TickField name="isUnderstood" label="I understand that this cannot be undone" />
    </FormDialog>
  );
}
