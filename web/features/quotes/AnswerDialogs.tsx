import { SimpleGrid, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { TextAreaField, TextField } from '../../ui/fields';
import { showingErrorsIn } from '../../ui/Form';
import { FormDialog } from '../../ui/FormDialog';
import type { Callbacks, MutationResponse } from '../../ui/outcome';

interface DialogProps<Values, Response> {
  isSaving: boolean;
  onSubmit: (values: Values, callbacks: Callbacks<Response>) => void;
  onDone: (response: Response) => void;
  onClose: () => void;
  children: ReactNode;
}

interface Signature {
  firstName: string;
  lastName: string;
}

/** For the customer, and for a seller who records the customer's answer. */
export function AcceptDialog<Response extends MutationResponse>({
  contactName,
  onSubmit,
  onDone,
  children,
  ...dialog
}: DialogProps<Signature, Response> & { contactName: string }): ReactNode {
  const [firstName = '', ...rest] = contactName.split(' ');
  const form = useForm<Signature>({ defaultValues: { firstName, lastName: rest.join(' ') } });
  return (
    <FormDialog
      title="Accept this quote"
      form={form}
      submitLabel="Accept"
      onSubmit={(values) => onSubmit(values, showingErrorsIn(form, onDone))}
      {...dialog}
    >
      <Text>{children}</Text>
      <SimpleGrid columns={2} gap="3">
        <TextField name="firstName" label="First name" required />
        <TextField name="lastName" label="Last name" required />
      </SimpleGrid>
    </FormDialog>
  );
}

export function DeclineDialog<Response extends MutationResponse>({
  onSubmit,
  onDone,
  children,
  ...dialog
}: DialogProps<{ reason: string }, Response>): ReactNode {
  const form = useForm({ defaultValues: { reason: '' } });
  return (
    <FormDialog
      title="Decline this quote"
      form={form}
      submitLabel="Decline"
      onSubmit={(values) => onSubmit(values, showingErrorsIn(form, onDone))}
      {...dialog}
    >
      <Text>{children}</Text>
      <TextAreaField name="reason" label="Reason" />
    </FormDialog>
  );
}
