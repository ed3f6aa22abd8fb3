import { Crown, Gavel, Globe, Truck, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useMutation } from 'react-relay';
import { useRevalidator } from 'react-router';
import type { AddonDialogMutation } from '../../__generated__/AddonDialogMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { TextField } from '../../ui/fields';
import { showingErrorsIn } from '../../ui/Form';
import { FormDialog } from '../../ui/FormDialog';
import { toastSuccess } from '../../ui/toasts';
import { checkWholeNumber } from './wording';

export const ADDONS = [
  {
    kind: 'TAKEDOWN',
    name: 'Takedowns',
    icon: Gavel,
    text: 'Each is one request to take a site down.',
  },
  { kind: 'VIP_PROFILE', name: 'Extra VIPs', icon: Crown, text: 'More protected people.' },
  { kind: 'DOMAIN', name: 'Extra domains', icon: Globe, text: 'More domains in scope.' },
  { kind: 'SUPPLIER', name: 'Extra suppliers', icon: Truck, text: 'More rated suppliers.' },
  { kind: 'USER', name: 'Extra users', icon: Users, text: 'More accounts.' },
] as const;

export interface AddonHolding {
  company: { id: string; name: string };
  addon: (typeof ADDONS)[number];
  quantity: number;
}

const mutation = graphql`
  mutation AddonDialogMutation($input: LicenceAddonChangeInput!) {
    licenceAddonChange(input: $input) {
      userErrors {
        field
        message
      }
    }
  }
`;

export function AddonDialog({
  holding: { company, addon, quantity },
  onClose,
}: {
  holding: AddonHolding;
  onClose: () => void;
}): ReactNode {
  const { viewer } = useWorkspace();
  const { revalidate } = useRevalidator();
  const form = useForm({ defaultValues: { quantity: String(quantity) } });
  const [commit, isSaving] = useMutation<AddonDialogMutation>(mutation);
  const save = (values: { quantity: string }): void =>
    void commit({
      variables: { input: { id: company.id, kind: addon.kind, quantity: Number(values.quantity) } },
      ...showingErrorsIn(form, () => {
        toastSuccess('Add-on updated');
        onClose();
        void revalidate();
      }),
    });
  const source = viewer.isAdmin
    ? ''
    : ' The difference comes out of your own add-ons, or returns to them.';
  return (
    <FormDialog
      title={`${addon.name} for ${company.name}`}
      form={form}
      submitLabel="Save"
      isSaving={isSaving}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField
        name="quantity"
        label="Quantity"
        required
        validate={checkWholeNumber}
        input={{ inputMode: 'numeric' }}
        hint={`In all, used or not.${source} A free licence cannot use it.`}
      />
    </FormDialog>
  );
}
