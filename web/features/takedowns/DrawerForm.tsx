import { Button } from '@chakra-ui/react';
import { useId, useState, type ReactNode } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { Confirm, SideDrawer } from '../../ui/dialogs';
import { Form } from '../../ui/Form';
import { LeaveGuard } from '../../ui/LeaveGuard';

const UNSAVED = 'If you navigate away from this page, the message being written will be lost.';

interface DrawerFormProps<Values extends FieldValues> {
  title: string;
  form: UseFormReturn<Values>;
  /** What the button says. */
  action: string;
  isSending: boolean;
  isDisabled?: boolean;
  onSend: (values: Values) => void;
  onClose: () => void;
  children: ReactNode;
}

/** A drawer for something that is sent, where a `FormDrawer` is for what is saved. */
export function DrawerForm<Values extends FieldValues>(props: DrawerFormProps<Values>): ReactNode {
  const { title, form, action, isSending, isDisabled, onSend, onClose, children } = props;
  const formId = useId();
  const [isAsking, setAsking] = useState(false);
  const { isDirty } = form.formState;
  const close = (): void => (isDirty ? setAsking(true) : onClose());
  const footer = (
    <>
      <Button size="sm" variant="outline" onClick={close}>
        Cancel
      </Button>
      <Button
        size="sm"
        colorPalette="brand"
        type="submit"
        form={formId}
        loading={isSending}
        loadingText="Sending"
        disabled={isDisabled || isSending}
      >
        {action}
      </Button>
    </>
  );
  return (
    <SideDrawer title={title} onClose={close} footer={footer}>
      <Form id={formId} form={form} onSubmit={onSend}>
        {children}
      </Form>
      {isDirty && <LeaveGuard title="You have unsaved progress">{UNSAVED}</LeaveGuard>}
      {isAsking && (
        <Confirm
          title="Are you sure?"
          cancelLabel="Stay"
          confirmLabel="Close"
          onClose={() => setAsking(false)}
          onConfirm={onClose}
        >
          What you have written has not been sent.
        </Confirm>
      )}
    </SideDrawer>
  );
}
