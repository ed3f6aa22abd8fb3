import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useMutation } from 'react-relay';
import { useRevalidator } from 'react-router';
import type { NoticeDrawerMutation } from '../../../__generated__/NoticeDrawerMutation.graphql';
import { useWorkspace } from '../../../app/workspace';
import { TextAreaField, TextField } from '../../../ui/fields';
import { showingErrorsIn } from '../../../ui/Form';
import { toastSuccess, toastWarning } from '../../../ui/toasts';
import { DrawerForm } from '../DrawerForm';

const mutation = graphql`
  mutation NoticeDrawerMutation($input: TakedownNoticeSendInput!) {
    takedownNoticeSend(input: $input) {
      notice {
        status
      }
      userErrors {
        field
        message
      }
    }
  }
`;

export interface Draft {
  party: 'REGISTRAR' | 'HOST';
  recipient: string;
  subject: string;
  body: string;
}

interface NoticeDrawerProps {
  takedownId: string;
  draft: Draft;
  onClose: () => void;
}

export function NoticeDrawer({
  takedownId,
  draft: { party, ...defaultValues },
  onClose,
}: NoticeDrawerProps): ReactNode {
  const { viewer } = useWorkspace();
  const { revalidate } = useRevalidator();
  const form = useForm({ defaultValues });
  const [commit, isSending] = useMutation<NoticeDrawerMutation>(mutation);
  const onSent = ({ takedownNoticeSend: { notice } }: NoticeDrawerMutation['response']): void => {
    if (notice?.status === 'HELD') toastWarning('Not sent: it is held in the outbox');
    else toastSuccess('Notice added to the timeline');
    void revalidate();
    onClose();
  };
  const send = (written: typeof defaultValues): void =>
    void commit({
      variables: { input: { id: takedownId, party, ...written } },
      ...showingErrorsIn(form, onSent, 'Message not sent'),
    });
  return (
    <DrawerForm
      title={`Notice to the ${party.toLowerCase()}`}
      action="Send Notice"
      form={form}
      isSending={isSending}
      onSend={send}
      onClose={onClose}
    >
      <TextField
        name="recipient"
        label="To"
        required="Enter the abuse desk's address."
        input={{ type: 'email' }}
        hint={`Replies go to ${viewer.email}.`}
      />
      <TextField name="subject" label="Subject" required />
      <TextAreaField
        name="body"
        label="Message"
        rows={24}
        required
        hint="Check every claim against the evidence. The customer can read this notice."
      />
    </DrawerForm>
  );
}
