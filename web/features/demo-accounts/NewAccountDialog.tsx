import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useMutation } from 'react-relay';
import type {
  LicenceTier,
  NewAccountDialogMutation,
} from '../../__generated__/NewAccountDialogMutation.graphql';
import { SelectField, TextField } from '../../ui/fields';
import { optionsOf } from '../../ui/options';
import { showingErrorsIn } from '../../ui/Form';
import { FormDialog } from '../../ui/FormDialog';
import type { Logins } from './LoginsDialog';

interface Values {
  name: string;
  tier: LicenceTier;
}

interface NewAccountDialogProps {
  onCreated: (logins: Logins | undefined) => void;
  onClose: () => void;
}

export function NewAccountDialog({ onCreated, onClose }: NewAccountDialogProps): ReactNode {
  const form = useForm<Values>({ defaultValues: { name: '', tier: 'PRO' } });
  const [commit, isSaving] = useMutation<NewAccountDialogMutation>(graphql`
    mutation NewAccountDialogMutation($input: DemoAccountCreateInput!) {
      demoAccountCreate(input: $input) {
        logins {
          emails
          password
        }
        userErrors {
          field
          message
        }
      }
    }
  `);
  const save = (input: Values): void => {
    commit({
      variables: { input },
      ...showingErrorsIn<Values, NewAccountDialogMutation['response']>(
        form,
        ({ demoAccountCreate }) => onCreated(demoAccountCreate.logins ?? undefined),
        'Error creating account',
      ),
    });
  };
  return (
    <FormDialog
      title="New demo account"
      form={form}
      submitLabel="Create"
      isSaving={isSaving}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField
        name="name"
        label="Company name"
        required
        hint="It gets a domain under .example, an admin, a read-only visitor and some invented risks."
      />
      <SelectField name="tier" label="Licence" options={optionsOf(['FREE', 'TRIAL', 'PRO'])} />
    </FormDialog>
  );
}
