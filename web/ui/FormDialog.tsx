import { Button } from '@chakra-ui/react';
import { useId, type ReactNode } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { Modal } from './dialogs';
import { Form } from './Form';

interface FormDialogProps<Values extends FieldValues> {
  title: string;
  form: UseFormReturn<Values>;
  submitLabel: string;
  isSaving: boolean;
  onSubmit: (values: Values) => void;
  onClose: () => void;
  children: ReactNode;
}

/** A short form in a dialog, whose button is its confirmation. */
export function FormDialog<Values extends FieldValues>(props: FormDialogProps<Values>): ReactNode {
  const { title, form, submitLabel, isSaving, onSubmit, onClose, children } = props;
  const formId = useId();
  const footer = (
    <>
      <Button size="sm" variant="outline" onClick={onClose}>
        Cancel
      </Button>
      <Button size="sm" colorPalette="brand" type="submit" form={formId} loading={isSaving}>
        {submitLabel}
      </Button>
    </>
  );
  return (
    <Modal title={title} onClose={onClose} footer={footer}>
      <Form id={formId} form={form} onSubmit={onSubmit}>
        {children}
      </Form>
    </Modal>
  );
}
