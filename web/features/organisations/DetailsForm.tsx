import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { TextAreaField, TextField } from '../../ui/fields';
import { Form, SaveBar, showingErrorsIn } from '../../ui/Form';
import { Panel } from '../../ui/Panel';
import { toastSuccess } from '../../ui/toasts';
import type { Callbacks, MutationResponse } from '../../ui/outcome';

interface Details {
  name: string;
  salesEmail: string | null | undefined;
  postalAddress: string;
}

interface DetailsFormProps {
  title: string;
  details: Details;
  isSaving: boolean;
  onSave: (details: Details, callbacks: Callbacks<MutationResponse>) => void;
}

/** The name and addresses of an organisation, or of the provider. */
export function DetailsForm({
  title,
  details: { name, salesEmail, postalAddress },
  isSaving,
  onSave,
}: DetailsFormProps): ReactNode {
  const values = { name, salesEmail: salesEmail ?? '', postalAddress };
  const form = useForm({ values });
  const save = (given: typeof values): void =>
    onSave(
      { ...given, salesEmail: given.salesEmail.trim() || null },
      showingErrorsIn(form, () => toastSuccess('Settings updated')),
    );
  return (
    <Panel title={title}>
      <Form form={form} onSubmit={save}>
        <TextField name="name" label="Name" required />
        <TextField
          name="salesEmail"
          label="Sales email"
          input={{ type: 'email' }}
          hint="Upgrade requests, expiry reminders and replies to quotes go here."
        />
        <TextAreaField
          name="postalAddress"
          label="Postal address"
          hint="Shown on quotes. Add a tax number here if you need one."
        />
        <SaveBar isModified={form.formState.isDirty} isSaving={isSaving} />
      </Form>
    </Panel>
  );
}
