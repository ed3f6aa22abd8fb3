import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useMutation } from 'react-relay';
import type { SendDialogMutation } from '../../__generated__/SendDialogMutation.graphql';
import { showingErrorsIn } from '../../ui/Form';
import { countOf } from '../../ui/format';
import { FormDialog } from '../../ui/FormDialog';
import { toastSuccess, toastWarning } from '../../ui/toasts';
import { RecipientsField } from './RecipientsField';

const mutation = graphql`
  mutation SendDialogMutation($input: ReportSendInput!) {
    reportSend(input: $input) {
      queuedCount
      leftOutCount
      isAttached
      userErrors {
        field
        message
      }
    }
  }
`;

export function SendDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const form = useForm<{ recipients: string[] }>({ defaultValues: { recipients: [] } });
  const [commit, isSaving] = useMutation<SendDialogMutation>(mutation);
  const onSent = ({ reportSend: sent }: SendDialogMutation['response']): void => {
    if (sent.queuedCount) toastSuccess(`Queued for ${countOf(sent.queuedCount, 'recipient')}`);
    if (sent.leftOutCount) toastWarning(`${sent.leftOutCount} left out, who may not read it`);
    if (!sent.isAttached) toastWarning('The PDF was too large to attach');
    onClose();
  };
  return (
    <FormDialog
      title="Send report"
      form={form}
      submitLabel="Send"
      isSaving={isSaving}
      onSubmit={(values) =>
        commit({ variables: { input: { id, ...values } }, ...showingErrorsIn(form, onSent) })
      }
      onClose={onClose}
    >
      <RecipientsField />
    </FormDialog>
  );
}
