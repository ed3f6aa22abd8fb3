import { Button } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useLazyLoadQuery, useMutation } from 'react-relay';
import { useRevalidator } from 'react-router';
import type { UpgradeDialogMutation } from '../../__generated__/UpgradeDialogMutation.graphql';
import type { UpgradeDialogQuery } from '../../__generated__/UpgradeDialogQuery.graphql';
import { useWorkspace } from '../../app/workspace';
import { Modal } from '../../ui/dialogs';
import { TextAreaField, TextField } from '../../ui/fields';
import { showingErrorsIn } from '../../ui/Form';
import { FormDialog } from '../../ui/FormDialog';
import { toastSuccess } from '../../ui/toasts';

const query = graphql`
  query UpgradeDialogQuery($uuid: UUID!) {
    company(uuid: $uuid) {
      id
      name
      isMaster
      organisation {
        name
      }
      licence {
        salesEmail
      }
    }
  }
`;

const mutation = graphql`
  mutation UpgradeDialogMutation($input: UpgradeRequestCreateInput!) {
    upgradeRequestCreate(input: $input) {
      userErrors {
        field
        message
      }
    }
  }
`;

interface UpgradeDialogProps {
  companyUuid: string;
  /** What the request is about, to begin with. */
  subject: string;
  onClose: () => void;
}

/** Whoever may not send a request is given the address to write to. */
export function UpgradeDialog({ companyUuid, subject, onClose }: UpgradeDialogProps): ReactNode {
  const { can } = useWorkspace();
  const { revalidate } = useRevalidator();
  const { company } = useLazyLoadQuery<UpgradeDialogQuery>(query, { uuid: companyUuid });
  const salesEmail = company?.licence.salesEmail;
  const seller = (!company?.isMaster && company?.organisation?.name) || 'Your provider';
  const to = salesEmail ? `${seller} (${salesEmail})` : seller;
  const form = useForm({
    defaultValues: { title: subject, to, message: 'Please upgrade my account.' },
  });
  const [commit, isSaving] = useMutation<UpgradeDialogMutation>(mutation);
  if (!can('upgradeRequests:view')) {
    const address = `mailto:${encodeURI(salesEmail ?? '')}?subject=${encodeURIComponent(`${subject}: ${company?.name}`)}`;
    const footer = salesEmail && (
      <Button asChild size="sm" colorPalette="brand">
        <a href={address}>Request Increase</a>
      </Button>
    );
    return (
      <Modal title="Increase Limit Request" size="sm" footer={footer} onClose={onClose}>
        Ask your company’s admin to request a larger licence
        {salesEmail && `, or write to ${salesEmail}`}.
      </Modal>
    );
  }
  const send = ({ title, message }: { title: string; message: string }): void =>
    void commit({
      variables: { input: { companyId: company?.id, title, message } },
      ...showingErrorsIn(
        form,
        () => {
          toastSuccess('Your request has been sent');
          onClose();
          void revalidate();
        },
        'Message not sent',
      ),
    });
  return (
    <FormDialog
      title="Increase Limit Request"
      form={form}
      submitLabel="Send Request"
      isSaving={isSaving}
      onSubmit={send}
      onClose={onClose}
    >
      <TextField name="title" label="Title" required />
      <TextField name="to" label="To" input={{ readOnly: true }} />
      <TextAreaField name="message" label="Your Message" rows={4} required />
    </FormDialog>
  );
}
