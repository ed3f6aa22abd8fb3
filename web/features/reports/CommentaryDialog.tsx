import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useMutation } from 'react-relay';
import type { CommentaryDialogMutation } from '../../__generated__/CommentaryDialogMutation.graphql';
import { TextAreaField, TextField } from '../../ui/fields';
import { showingErrorsIn } from '../../ui/Form';
import { FormDialog } from '../../ui/FormDialog';

const mutation = graphql`
  mutation CommentaryDialogMutation($input: ReportUpdateInput!) {
    reportUpdate(input: $input) {
      report {
        title
        commentary
        status
        downloadUrl
      }
      userErrors {
        field
        message
      }
    }
  }
`;

export function CommentaryDialog({
  report: { id, title, commentary },
  onClose,
}: {
  report: { id: string; title: string; commentary: string };
  onClose: () => void;
}): ReactNode {
  const form = useForm({ defaultValues: { title, commentary } });
  const [commit, isSaving] = useMutation<CommentaryDialogMutation>(mutation);
  return (
    <FormDialog
      title="Edit report"
      form={form}
      submitLabel="Save"
      isSaving={isSaving}
      onSubmit={(values) =>
        commit({ variables: { input: { id, ...values } }, ...showingErrorsIn(form, onClose) })
      }
      onClose={onClose}
    >
      <TextField name="title" label="Title" required />
      <TextAreaField
        name="commentary"
        label="Commentary"
        rows={10}
        hint="The PDF is made again, with the same figures."
      />
    </FormDialog>
  );
}
