import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useMutation } from 'react-relay';
import { useRevalidator } from 'react-router';
import type { NewFormDialogMutation } from '../../__generated__/NewFormDialogMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { TextField } from '../../ui/fields';
import { showingErrorsIn } from '../../ui/Form';
import { FormDialog } from '../../ui/FormDialog';
import { toastSuccess } from '../../ui/toasts';

const mutation = graphql`
  mutation NewFormDialogMutation($input: LeadFormCreateInput!) {
    leadFormCreate(input: $input) {
      userErrors {
        field
        message
      }
    }
  }
`;

export function NewFormDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { viewer, company } = useWorkspace();
  const { revalidate } = useRevalidator();
  const initial = { name: '', allowedOrigins: '', recipients: viewer.email };
  const form = useForm({ defaultValues: initial });
  const [commit, isSaving] = useMutation<NewFormDialogMutation>(mutation);
  const listOf = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);
  const create = ({ name, allowedOrigins, recipients }: typeof initial): void =>
    void commit({
      variables: {
        input: {
          companyId: company?.id,
          name,
          allowedOrigins: listOf(allowedOrigins),
          recipients: listOf(recipients),
        },
      },
      ...showingErrorsIn(form, () => {
        toastSuccess('Form created');
        onClose();
        void revalidate();
      }),
    });
  return (
    <FormDialog
      title="New form"
      form={form}
      submitLabel="Create form"
      isSaving={isSaving}
      onSubmit={create}
      onClose={onClose}
    >
      <TextField
        name="name"
        label="Name"
        required
        hint="Only you see it. You can change its wording and fields afterwards."
      />
      <TextField
        name="allowedOrigins"
        label="Your site"
        input={{ placeholder: 'https://www.example.com' }}
        hint="Only this site may embed it. A link to it works from anywhere."
      />
      <TextField name="recipients" label="Tell this address of each lead" />
    </FormDialog>
  );
}
