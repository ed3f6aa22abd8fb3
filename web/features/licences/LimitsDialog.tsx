import { SimpleGrid, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useRevalidator } from 'react-router';
import { TextField } from '../../ui/fields';
import { showingErrorsIn } from '../../ui/Form';
import { FormDialog } from '../../ui/FormDialog';
import { toastSuccess } from '../../ui/toasts';
import type { LicenceLimitKind } from '../../__generated__/TiersScreenQuery.graphql';
import type { Callbacks, MutationResponse } from '../../ui/outcome';
import { checkWholeNumber, limitName } from './wording';

interface GivenLimit {
  kind: LicenceLimitKind;
  maximum: number;
}

interface LimitsDialogProps {
  title: string;
  hint: string;
  /** `fallback` is what holds while `value` is empty. */
  limits: readonly {
    kind: LicenceLimitKind;
    value: number | null | undefined;
    fallback: number | undefined;
  }[];
  isSaving: boolean;
  onSave: (limits: GivenLimit[], callbacks: Callbacks<MutationResponse>) => void;
  onClose: () => void;
}

/** Where staff set limits in place of others: a company's, or a tier's. */
export function LimitsDialog({
  title,
  hint,
  limits,
  isSaving,
  onSave,
  onClose,
}: LimitsDialogProps): ReactNode {
  const { revalidate } = useRevalidator();
  const form = useForm<Record<string, string>>({
    defaultValues: Object.fromEntries(limits.map(({ kind, value }) => [kind, String(value ?? '')])),
  });
  const save = (values: Record<string, string>): void =>
    onSave(
      limits.flatMap(({ kind }) =>
        values[kind]?.trim() ? { kind, maximum: Number(values[kind]) } : [],
      ),
      showingErrorsIn(form, () => {
        toastSuccess('Limits updated');
        onClose();
        void revalidate();
      }),
    );
  return (
    <FormDialog
      title={title}
      form={form}
      submitLabel="Save"
      isSaving={isSaving}
      onSubmit={save}
      onClose={onClose}
    >
      <Text color="fg.muted">{hint}</Text>
      <SimpleGrid columns={2} gap="3">
        {limits.map(({ kind, fallback }) => (
          <TextField
            key={kind}
            name={kind}
            label={limitName(kind)}
            validate={checkWholeNumber}
            input={{ inputMode: 'numeric', placeholder: String(fallback ?? '') }}
          />
        ))}
      </SimpleGrid>
    </FormDialog>
  );
}
