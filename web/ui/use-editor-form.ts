import { useEffect, useEffectEvent } from 'react';
import { useForm, type DefaultValues, type FieldValues, type UseFormReturn } from 'react-hook-form';

/** What the store had may be followed by something newer. Edits keep the revision that they began from. */
export function useEditorForm<Values extends FieldValues>(
  opened: DefaultValues<Values>,
  revision: string | undefined,
): UseFormReturn<Values> {
  const form = useForm<Values>({ defaultValues: opened });
  const { isDirty } = form.formState;
  const follow = useEffectEvent(() => isDirty || form.reset(opened));
  useEffect(() => void follow(), [revision]);
  return form;
}
