import { Button, HStack, Stack } from '@chakra-ui/react';
import { useId, useState, type ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { Confirm, SideDrawer } from './dialogs';
import { ConfirmDiscard, EditorGuard } from './EditorGuard';
import { Form, type FormProps } from './Form';

interface FormDrawerProps<Values extends FieldValues> extends FormProps<Values> {
  title: string;
  mode: 'create' | 'update' | 'view';
  /** In view mode, adds an Edit button. */
  onEdit?: () => void;
  isSaving: boolean;
  onClose: () => void;
  /** Adds a Delete button, which asks the question first. */
  deletion?: { question: string; onDelete: () => void };
}

/** The drawer in which things are viewed, created and changed. It asks before it saves or discards. */
export function FormDrawer<Values extends FieldValues>(props: FormDrawerProps<Values>): ReactNode {
  const { title, mode, form, isSaving, onSubmit, onClose, onEdit, deletion, children } = props;
  const formId = useId();
  const [question, setQuestion] = useState<'save' | 'discard' | 'delete'>();
  const [isDeleting, setDeleting] = useState(false);
  const dismiss = (): void => setQuestion(undefined);
  const { isDirty } = form.formState;
  const close = (): void => (isDirty ? setQuestion('discard') : onClose());
  const viewFooter = (
    <HStack key="view" gap="3">
      <Button size="sm" variant="outline" onClick={onClose}>
        Back
      </Button>
      {onEdit && (
        <Button size="sm" colorPalette="brand" onClick={onEdit}>
          Edit
        </Button>
      )}
    </HStack>
  );
  const footer = (
    <>
      {deletion && (
        <Button
          size="sm"
          variant="ghost"
          colorPalette="critical"
          me="auto"
          onClick={() => setQuestion('delete')}
        >
          Delete
        </Button>
      )}
      <Button size="sm" variant="outline" onClick={close}>
        Cancel
      </Button>
      <Button
        size="sm"
        colorPalette="brand"
        type="submit"
        form={formId}
        loading={isSaving}
        loadingText="Saving"
      >
        Save
      </Button>
    </>
  );
  return (
    <SideDrawer title={title} onClose={close} footer={mode === 'view' ? viewFooter : footer}>
      <Form id={formId} form={form} onSubmit={() => setQuestion('save')}>
        <Stack gap="4" minW="0" asChild>
          <fieldset disabled={mode === 'view'}>{children}</fieldset>
        </Stack>
      </Form>
      <EditorGuard isDirty={isDirty && !isDeleting} />
      {question === 'save' && (
        <Confirm onClose={dismiss} onConfirm={() => onSubmit(form.getValues())}>
          {mode === 'create'
            ? 'Are you sure you want to create this item?'
            : 'Are you sure you want to update this item?'}
        </Confirm>
      )}
      {question === 'discard' && <ConfirmDiscard onDiscard={onClose} onClose={dismiss} />}
      {question === 'delete' && deletion && (
        <Confirm
          confirmLabel="Delete"
          onClose={dismiss}
          onConfirm={() => {
            setDeleting(true);
            deletion.onDelete();
          }}
        >
          {deletion.question}
        </Confirm>
      )}
    </SideDrawer>
  );
}
