import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useMutation } from 'react-relay';
import { useRevalidator } from 'react-router';
import type { BlocksDialogMutation } from '../../__generated__/BlocksDialogMutation.graphql';
import { TextField } from '../../ui/fields';
import { showingErrorsIn } from '../../ui/Form';
import { FormDialog } from '../../ui/FormDialog';
import { toastSuccess } from '../../ui/toasts';
import { checkWholeNumber } from './wording';

const mutation = graphql`
  mutation BlocksDialogMutation($input: LicenceBlocksChangeInput!) {
    licenceBlocksChange(input: $input) {
      company {
        licence {
          tier
          blocks
        }
      }
      userErrors {
        field
        message
      }
    }
  }
`;

interface BlocksDialogProps {
  company: { id: string; name: string; isMaster: boolean; licence: { blocks: number } };
  onClose: () => void;
}

export function BlocksDialog({ company, onClose }: BlocksDialogProps): ReactNode {
  const { revalidate } = useRevalidator();
  const form = useForm({ defaultValues: { blocks: String(company.licence.blocks) } });
  const [commit, isSaving] = useMutation<BlocksDialogMutation>(mutation);
  const save = ({ blocks }: { blocks: string }): void =>
    void commit({
      variables: { input: { id: company.id, blocks: Number(blocks) } },
      ...showingErrorsIn(form, () => {
        toastSuccess('Licence updated');
        onClose();
        void revalidate();
      }),
    });
  const effect = company.isMaster
    ? 'This is the size of the pool that it hands out.'
    : 'A first block makes the company Pro. With none, a Pro company becomes free and keeps its data.';
  return (
    <FormDialog
      title={`Blocks for ${company.name}`}
      form={form}
      submitLabel="Save"
      isSaving={isSaving}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField
        name="blocks"
        label="Licence blocks"
        required
        validate={checkWholeNumber}
        input={{ inputMode: 'numeric' }}
        hint={`One block is one set of Pro limits. ${effect}`}
      />
    </FormDialog>
  );
}
