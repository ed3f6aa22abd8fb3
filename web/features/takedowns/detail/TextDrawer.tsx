import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { TakedownUpdateInput } from '../../../__generated__/useUpdateTakedownMutation.graphql';
import { TextAreaField } from '../../../ui/fields';
import { showingErrorsIn } from '../../../ui/Form';
import { FormDrawer } from '../../../ui/FormDrawer';
import { toastSuccess } from '../../../ui/toasts';
import { useUpdateTakedown } from './use-update-takedown';

interface TextDrawerProps {
  label: string;
  text: string;
  inputOf: (text: string) => TakedownUpdateInput;
  onClose: () => void;
}

/** Edits one of a takedown's texts. */
export function TextDrawer({ label, text, inputOf, onClose }: TextDrawerProps): ReactNode {
  const form = useForm({ defaultValues: { text } });
  const [update, isSaving] = useUpdateTakedown();
  const save = (values: { text: string }): void =>
    void update({
      variables: { input: inputOf(values.text) },
      ...showingErrorsIn(form, () => {
        toastSuccess();
        onClose();
      }),
    });
  return (
    <FormDrawer
      title={`Update ${label}`}
      mode="update"
      form={form}
      isSaving={isSaving}
      onSubmit={save}
      onClose={onClose}
    >
      <TextAreaField name="text" label={label} rows={18} />
    </FormDrawer>
  );
}
