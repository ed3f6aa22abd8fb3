import { Button } from '@chakra-ui/react';
import { UserPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useMutation } from 'react-relay';
import { Link } from 'react-router';
import type { CompanyNoticesMutation } from '../../__generated__/CompanyNoticesMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { TextField } from '../../ui/fields';
import { showingErrorsIn } from '../../ui/Form';
import { FormDialog } from '../../ui/FormDialog';
import { Notice } from '../../ui/Notice';
import { useDelivery, type Tell } from '../invitations/use-delivery';

const mutation = graphql`
  mutation CompanyNoticesMutation($input: FirstAdminInviteInput!) {
    firstAdminInvite(input: $input) {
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

const BLANK = { firstName: '', lastName: '', email: '' };

function FirstAdminDialog({
  companyId,
  tell,
  onClose,
}: {
  companyId: string;
  tell: Tell;
  onClose: () => void;
}): ReactNode {
  const form = useForm({ defaultValues: BLANK });
  const [commit, isSaving] = useMutation<CompanyNoticesMutation>(mutation);
  const invite = (values: typeof BLANK): void =>
    void commit({
      variables: { input: { ...values, companyId } },
      ...showingErrorsIn(form, ({ firstAdminInvite }: CompanyNoticesMutation['response']) => {
        onClose();
        tell(values.email, firstAdminInvite.delivery);
      }),
    });
  return (
    <FormDialog
      title="Invite its admin"
      form={form}
      submitLabel="Send invitation"
      isSaving={isSaving}
      onSubmit={invite}
      onClose={onClose}
    >
      <TextField name="firstName" label="First name" required />
      <TextField name="lastName" label="Last name" required />
      <TextField name="email" label="Email" required input={{ type: 'email' }} />
    </FormDialog>
  );
}

/** What a company is waiting for, above its dashboard. */
export function CompanyNotices(): ReactNode {
  const { viewer, singleCompany: company, can, path } = useWorkspace();
  const [isInviting, setInviting] = useState(false);
  const [tell, deliveryDialog] = useDelivery();
  if (!company) return null;
  const isOwn = viewer.company?.uuid === company.uuid;
  return (
    <>
      {company.accessRequestedAt && isOwn && can('companies:updateSettings') && (
        <Notice
          tone="info"
          title={`${company.organisation?.name} asks to see your data`}
          actions={
            <Button asChild size="xs" variant="outline">
              <Link to={path('access-requests/accept')}>Review the request</Link>
            </Button>
          }
        />
      )}
      {company.needsAdmin && can('companies:create') && can('users:create') && (
        <Notice
          tone="info"
          title={`No admin of ${company.name}’s own has logged in yet`}
          actions={
            <Button size="xs" variant="outline" onClick={() => setInviting(true)}>
              <UserPlus /> Invite its admin
            </Button>
          }
        >
          Its admin accepts the terms, invites colleagues and decides who sees its data.
        </Notice>
      )}
      {isInviting && (
        <FirstAdminDialog companyId={company.id} tell={tell} onClose={() => setInviting(false)} />
      )}
      {deliveryDialog}
    </>
  );
}
