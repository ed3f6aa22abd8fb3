import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useMutation } from 'react-relay';
import type { CreditsDrawerMutation } from '../../__generated__/CreditsDrawerMutation.graphql';
import { TextField } from '../../ui/fields';
import { showingErrorsIn } from '../../ui/Form';
import { FormDrawer } from '../../ui/FormDrawer';
import { toastSuccess } from '../../ui/toasts';

const mutation = graphql`
  mutation CreditsDrawerMutation($input: TakedownCreditsChangeInput!) {
    takedownCreditsChange(input: $input) {
      company {
        takedownCredits {
          total
          used
          remaining
        }
      }
      userErrors {
        field
        message
      }
    }
  }
`;

interface CreditsDrawerProps {
  companyId: string;
  total: number;
  used: number;
  onClose: () => void;
}

export function CreditsDrawer({ companyId, total, used, onClose }: CreditsDrawerProps): ReactNode {
  const form = useForm({ defaultValues: { quantity: String(total) } });
  const [commit, isSaving] = useMutation<CreditsDrawerMutation>(mutation);
  const save = ({ quantity }: { quantity: string }): void =>
    void commit({
      variables: { input: { companyId, quantity: Number(quantity) } },
      ...showingErrorsIn(form, () => {
        toastSuccess();
        onClose();
      }),
    });
  return (
    <FormDrawer
      title="Takedown Credits"
      mode="update"
      form={form}
      isSaving={isSaving}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField
        name="quantity"
        label="Credits in all"
        required
        input={{ inputMode: 'numeric', maxW: '40' }}
        validate={(value) => /^\s*\d{1,7}\s*$/.test(String(value)) || 'Enter a whole number.'}
        hint={`This includes those that have been used: ${used} so far.`}
      />
    </FormDrawer>
  );
}
