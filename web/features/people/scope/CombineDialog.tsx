import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useMutation } from 'react-relay';
import type { CombineDialogMutation } from '../../../__generated__/CombineDialogMutation.graphql';
import { SelectField } from '../../../ui/fields';
import { showingErrorsIn } from '../../../ui/Form';
import { FormDialog } from '../../../ui/FormDialog';
import { toastSuccess } from '../../../ui/toasts';

interface CombineDialogProps {
  people: readonly {
    id: string;
    name: string;
    isVip: boolean;
    emails: readonly { address: string }[];
  }[];
  onClose: () => void;
  onDone: () => void;
}

export function CombineDialog({ people, onClose, onDone }: CombineDialogProps): ReactNode {
  const vip = people.find((person) => person.isVip);
  const form = useForm({ defaultValues: { keptId: (vip ?? people[0])?.id ?? '' } });
  const [commit, isSaving] = useMutation<CombineDialogMutation>(graphql`
    mutation CombineDialogMutation($input: PersonCombineInput!) {
      personCombine(input: $input) {
        userErrors {
          field
          message
        }
      }
    }
  `);
  const combine = ({ keptId }: { keptId: string }): void => {
    commit({
      variables: { input: { keptId, ids: people.map(({ id }) => id) } },
      ...showingErrorsIn(form, () => {
        toastSuccess(`Combined ${people.length} people`);
        onDone();
      }),
    });
  };
  return (
    <FormDialog
      title={`Combine ${people.length} People`}
      submitLabel="Combine"
      form={form}
      isSaving={isSaving}
      onSubmit={combine}
      onClose={onClose}
    >
      <Text>
        They become one person, with every address, risk and comment. A split takes an address out
        again.
      </Text>
      <SelectField
        name="keptId"
        label="Keep the name of"
        hint={
          vip &&
          'A VIP is always the one who is kept. Personal addresses that join them become private, and what is on those is guarded.'
        }
        options={(vip ? [vip] : people).map(({ id, name, emails }) => ({
          value: id,
          label: emails[0] ? `${name} (${emails[0].address})` : name,
        }))}
      />
    </FormDialog>
  );
}
