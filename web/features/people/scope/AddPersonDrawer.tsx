import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useMutation } from 'react-relay';
import type { AddPersonDrawerMutation } from '../../../__generated__/AddPersonDrawerMutation.graphql';
import { useWorkspace } from '../../../app/workspace';
import { TextAreaField } from '../../../ui/fields';
import { showingErrorsIn } from '../../../ui/Form';
import { FormDrawer } from '../../../ui/FormDrawer';
import { toastSuccess } from '../../../ui/toasts';
import { PersonFields } from './PersonFields';

export function AddPersonDrawer({
  onClose,
  onDone,
}: {
  onClose: () => void;
  onDone: () => void;
}): ReactNode {
  const { company } = useWorkspace();
  const defaultValues = { name: '', department: '', emails: '' };
  const form = useForm({ defaultValues });
  const [commit, isSaving] = useMutation<AddPersonDrawerMutation>(graphql`
    mutation AddPersonDrawerMutation($input: PersonCreateInput!) {
      personCreate(input: $input) {
        userErrors {
          field
          message
        }
      }
    }
  `);
  const save = ({ emails, ...fields }: typeof defaultValues): void => {
    const addresses = emails.split(/[\s,;]+/).filter(Boolean);
    commit({
      variables: { input: { companyId: company?.id, ...fields, emails: addresses } },
      ...showingErrorsIn(form, () => {
        toastSuccess(`${fields.name} was added`);
        onDone();
      }),
    });
  };
  return (
    <FormDrawer
      title="Add Person"
      mode="create"
      form={form}
      isSaving={isSaving}
      onSubmit={save}
      onClose={onClose}
    >
      <PersonFields />
      <TextAreaField
        name="emails"
        label="Email addresses"
        required
        hint="One a line. Risks that were found on them before become this person’s."
      />
    </FormDrawer>
  );
}
