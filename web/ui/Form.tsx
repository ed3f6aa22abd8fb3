import { Alert, Button, HStack, Stack, Text } from '@chakra-ui/react';
import { useId, useState, type ReactNode } from 'react';
import { FormProvider, type FieldValues, type Path, type UseFormReturn } from 'react-hook-form';
import { Confirm, SideDrawer } from './dialogs';
import { LeaveGuard } from './LeaveGuard';
import { userErrorsOf, type Callbacks, type MutationResponse, type UserError } from './outcome';
import { useUnsavedWork } from './unsaved';

const UNSAVED = 'Your changes have not been saved.';

function isFieldOf<Values extends FieldValues>(
  form: UseFormReturn<Values>,
  name: string,
): name is Path<Values> {
  return (name.split('.')[0] ?? '') in form.getValues();
}

/** Callbacks for a form's mutation: a refusal is shown at its field, and nothing typed is lost. */
export function showingErrorsIn<Values extends FieldValues, Response extends MutationResponse>(
  form: UseFormReturn<Values>,
  onSuccess: (response: Response) => void,
  /** Leads a refusal that belongs to no one field. */
  failure?: string,
): Callbacks<Response> {
  const show = ({ field, message }: UserError): void => {
    // An item of a list is shown at the list.
    const name = field?.replace(/\.\d+$/, '') ?? '';
    if (isFieldOf(form, name)) form.setError(name, { message }, { shouldFocus: true });
    else form.setError('root', { message: failure ? `${failure}: ${message}` : message });
  };
  return {
    onError: show,
    onCompleted(response) {
      const refusals = userErrorsOf(response);
      refusals.forEach(show);
      if (refusals.length === 0) onSuccess(response);
    },
  };
}

interface FormProps<Values extends FieldValues> {
  form: UseFormReturn<Values>;
  onSubmit: (values: Values) => void;
  children: ReactNode;
}

export function Form<Values extends FieldValues>({
  form,
  onSubmit,
  id,
  children,
}: FormProps<Values> & { id?: string }): ReactNode {
  const problem = form.formState.errors.root?.message;
  useUnsavedWork(form.formState.isDirty);
  return (
    <FormProvider {...form}>
      <form id={id} noValidate onSubmit={(event) => void form.handleSubmit(onSubmit)(event)}>
        <Stack gap="4">
          {problem && (
            <Alert.Root
              status="error"
              size="sm"
              role="alert"
              ref={(alert) => alert?.scrollIntoView({ block: 'nearest' })}
            >
              <Alert.Indicator />
              <Alert.Title>{problem}</Alert.Title>
            </Alert.Root>
          )}
          {children}
        </Stack>
      </form>
    </FormProvider>
  );
}

/** The foot of a form that stays on its page. */
export function SaveBar({
  isModified,
  isSaving,
}: {
  isModified: boolean;
  isSaving: boolean;
}): ReactNode {
  const [wasSaved, setWasSaved] = useState(false);
  if (isSaving && !wasSaved) setWasSaved(true);
  const restingStatus = isModified ? 'Modified' : wasSaved && 'Saved';
  return (
    <HStack gap="3">
      <Button type="submit" size="sm" colorPalette="brand" disabled={!isModified || isSaving}>
        Save
      </Button>
      <Text role="status" color="fg.muted">
        {isSaving ? 'Saving' : restingStatus}
      </Text>
    </HStack>
  );
}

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
      {isDirty && !isDeleting && <LeaveGuard title="Are you sure?">{UNSAVED}</LeaveGuard>}
      {question === 'save' && (
        <Confirm onClose={dismiss} onConfirm={() => onSubmit(form.getValues())}>
          {mode === 'create'
            ? 'Are you sure you want to create this item?'
            : 'Are you sure you want to update this item?'}
        </Confirm>
      )}
      {question === 'discard' && (
        <Confirm
          title="Are you sure?"
          cancelLabel="Stay"
          confirmLabel="Close"
          onClose={dismiss}
          onConfirm={onClose}
        >
          {UNSAVED}
        </Confirm>
      )}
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
