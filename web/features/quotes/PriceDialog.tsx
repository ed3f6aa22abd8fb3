import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useMutation } from 'react-relay';
import { useRevalidator } from 'react-router';
import type { PriceDialogCreateMutation } from '../../__generated__/PriceDialogCreateMutation.graphql';
import type { PriceDialogUpdateMutation } from '../../__generated__/PriceDialogUpdateMutation.graphql';
import { TextAreaField, TextField, TickField } from '../../ui/fields';
import { showingErrorsIn } from '../../ui/Form';
import { FormDialog } from '../../ui/FormDialog';
import { toastSuccess } from '../../ui/toasts';
import { checkDecimal } from './labels';

const createMutation = graphql`
  mutation PriceDialogCreateMutation($input: PriceItemCreateInput!) {
    priceItemCreate(input: $input) {
      userErrors {
        field
        message
      }
    }
  }
`;

const updateMutation = graphql`
  mutation PriceDialogUpdateMutation($input: PriceItemUpdateInput!) {
    priceItemUpdate(input: $input) {
      userErrors {
        field
        message
      }
    }
  }
`;

const BLANK = { name: '', description: '', price: '', isMonthly: false, isActive: true };

/** Without an item, it adds a service. */
export function PriceDialog({
  item,
  onClose,
}: {
  item?: typeof BLANK & { id: string };
  onClose: () => void;
}): ReactNode {
  const { revalidate } = useRevalidator();
  const form = useForm<typeof BLANK>({ defaultValues: item ?? BLANK });
  const [create, isCreating] = useMutation<PriceDialogCreateMutation>(createMutation);
  const [update, isUpdating] = useMutation<PriceDialogUpdateMutation>(updateMutation);
  const save = ({ name, description, price, isMonthly, isActive }: typeof BLANK): void => {
    const shared = { name, description, price: price.trim() };
    const callbacks = showingErrorsIn(form, () => {
      toastSuccess('Price list updated');
      onClose();
      void revalidate();
    });
    if (item) update({ variables: { input: { ...shared, id: item.id, isActive } }, ...callbacks });
    else create({ variables: { input: { ...shared, isMonthly } }, ...callbacks });
  };
  return (
    <FormDialog
      title={item ? `Edit ${item.name}` : 'Add a service'}
      form={form}
      submitLabel="Save"
      isSaving={isCreating || isUpdating}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField name="name" label="Name" required />
      <TextAreaField name="description" label="Description" rows={2} />
      <TextField
        name="price"
        label="Price in USD"
        required
        validate={checkDecimal(2)}
        input={{ inputMode: 'decimal' }}
        hint="Drafts follow it. Quotes that were sent do not."
      />
      {item ? (
        <TickField name="isActive" label="On sale" />
      ) : (
        <TickField name="isMonthly" label="Paid for each month of the term" />
      )}
    </FormDialog>
  );
}
