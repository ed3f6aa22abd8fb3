import { Alert, Button, HStack, Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { FormProvider, type FieldValues, type Path, type UseFormReturn } from 'react-hook-form';
import { userErrorsOf, type Callbacks, type MutationResponse, type UserError } from './outcome';
import { useUnsavedWork } from './unsaved';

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

export interface FormProps<Values extends FieldValues> {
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
