import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useMutation } from 'react-relay';
import type { ConvertDialogMutation } from '../../__generated__/ConvertDialogMutation.graphql';
import { SelectField, TextField, TickField } from '../../ui/fields';
import { optionsOf } from '../../ui/options';
import { showingErrorsIn } from '../../ui/Form';
import { FormDialog } from '../../ui/FormDialog';
import { toastError, toastSuccess } from '../../ui/toasts';
import type { Tell } from '../invitations/use-delivery';

const mutation = graphql`
  mutation ConvertDialogMutation($input: LeadConvertInput!) {
    leadConvert(input: $input) {
      lead {
        status
        customer {
          uuid
          name
        }
      }
      delivery {
        isMailed
        link
      }
      userErrors {
        field
        message
      }
    }
  }
`;

const TIERS = ['TRIAL', 'FREE', 'PRO'] as const;

interface Values {
  name: string;
  tier: (typeof TIERS)[number];
  invite: boolean;
}

interface ConvertDialogProps {
  lead: { id: string; email: string; companyName?: string | null; domain?: string | null };
  tell: Tell;
  onClose: () => void;
}

export function ConvertDialog({ lead, tell, onClose }: ConvertDialogProps): ReactNode {
  const form = useForm<Values>({
    defaultValues: { name: lead.companyName ?? '', tier: 'TRIAL', invite: true },
  });
  const [commit, isSaving] = useMutation<ConvertDialogMutation>(mutation);
  const convert = (values: Values): void =>
    void commit({
      variables: { input: { id: lead.id, ...values } },
      ...showingErrorsIn(
        form,
        ({ leadConvert: { delivery } }: ConvertDialogMutation['response']) => {
          onClose();
          toastSuccess(`${values.name} has been created`);
          if (delivery) tell(lead.email, delivery);
          else if (values.invite)
            toastError('Nobody was invited', `${lead.email} already has an account.`);
        },
      ),
    });
  return (
    <FormDialog
      title="Convert to a company"
      form={form}
      submitLabel="Create company"
      isSaving={isSaving}
      onSubmit={convert}
      onClose={onClose}
    >
      <TextField
        name="name"
        label="Company name"
        required
        hint={lead.domain && `${lead.domain} is put in its scope, unverified.`}
      />
      <SelectField
        name="tier"
        label="Licence"
        options={optionsOf(TIERS)}
        hint="A trial expires by itself."
      />
      <TickField name="invite" label={`Invite ${lead.email} as its admin`} />
    </FormDialog>
  );
}
