import { Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useMutation } from 'react-relay';
import type { SplitDialogMutation } from '../../../__generated__/SplitDialogMutation.graphql';
import { Tick } from '../../../ui/fields';
import { showingErrorsIn } from '../../../ui/Form';
import { FormDialog } from '../../../ui/FormDialog';
import { toastSuccess } from '../../../ui/toasts';
import { PersonFields } from './PersonFields';

interface SplitDialogProps {
  person: { name: string; emails: readonly { id: string; address: string; isPrivate: boolean }[] };
  onClose: () => void;
  onDone: () => void;
}

export function SplitDialog({ person, onClose, onDone }: SplitDialogProps): ReactNode {
  const form = useForm({ defaultValues: { name: '', department: '' } });
  const [emailIds, setEmailIds] = useState<string[]>([]);
  const [commit, isSaving] = useMutation<SplitDialogMutation>(graphql`
    mutation SplitDialogMutation($input: PersonSplitInput!) {
      personSplit(input: $input) {
        userErrors {
          field
          message
        }
      }
    }
  `);
  const split = (fields: { name: string; department: string }): void => {
    if (emailIds.length === 0) {
      form.setError('root', { message: 'Choose at least one address.' });
      return;
    }
    commit({
      variables: { input: { ...fields, emailIds } },
      ...showingErrorsIn(form, () => {
        toastSuccess(`${fields.name} was split from ${person.name}`);
        onDone();
      }),
    });
  };
  return (
    <FormDialog
      title={`Split ${person.name}`}
      submitLabel="Split"
      form={form}
      isSaving={isSaving}
      onSubmit={split}
      onClose={onClose}
    >
      <Text>
        Choose the addresses that are somebody else’s. They go to a new person, with the risks on
        them and their comments.
      </Text>
      <Stack role="group" aria-label="Addresses to move" gap="2">
        {person.emails.map(({ id, address, isPrivate }) => (
          <Tick
            key={id}
            disabled={isPrivate}
            checked={emailIds.includes(id)}
            onChange={(checked) =>
              setEmailIds(checked ? [...emailIds, id] : emailIds.filter((other) => other !== id))
            }
          >
            {address} {isPrivate && '(private, so it stays)'}
          </Tick>
        ))}
      </Stack>
      <PersonFields />
    </FormDialog>
  );
}
