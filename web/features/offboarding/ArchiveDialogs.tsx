import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useMutation } from 'react-relay';
import type { ArchiveDialogsPurgeMutation } from '../../__generated__/ArchiveDialogsPurgeMutation.graphql';
import type { ArchiveDialogsRenewMutation } from '../../__generated__/ArchiveDialogsRenewMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { TextField } from '../../ui/fields';
import { showingErrorsIn } from '../../ui/Form';
import { formatDate, fromDateInput, titleCase, toDateInput } from '../../ui/format';
import { FormDialog } from '../../ui/FormDialog';
import { Notice } from '../../ui/Notice';

const renewMutation = graphql`
  mutation ArchiveDialogsRenewMutation($input: CompanyRenewInput!) {
    companyRenew(input: $input) {
      userErrors {
        field
        message
      }
    }
  }
`;

const purgeMutation = graphql`
  mutation ArchiveDialogsPurgeMutation($input: CompanyPurgeInput!) {
    companyPurge(input: $input) {
      userErrors {
        field
        message
      }
    }
  }
`;

interface DialogProps {
  company: { id: string; name: string; tier: string; expiresAt: string | null | undefined };
  onDone: (message: string) => void;
  onClose: () => void;
}

export function RenewDialog({ company, onDone, onClose }: DialogProps): ReactNode {
  const { viewer } = useWorkspace();
  const initial = toDateInput(company.expiresAt);
  const form = useForm({ defaultValues: { expiresAt: initial } });
  const [commit, isSaving] = useMutation<ArchiveDialogsRenewMutation>(renewMutation);
  const renew = ({ expiresAt }: { expiresAt: string }): void =>
    void commit({
      variables: {
        input: {
          id: company.id,
          ...(expiresAt !== initial && { expiresAt: fromDateInput(expiresAt) }),
        },
      },
      ...showingErrorsIn(form, () => onDone(`${company.name} is back`)),
    });
  return (
    <FormDialog
      title={`Renew ${company.name}`}
      form={form}
      submitLabel="Renew"
      isSaving={isSaving}
      onSubmit={renew}
      onClose={onClose}
    >
      <Text>
        It comes back as it was, with its {titleCase(company.tier)} licence. Its scans, logins and
        tokens work again.
      </Text>
      {viewer.isAdmin && (
        <TextField
          name="expiresAt"
          label="Licence expires"
          hint="Leave it empty for never."
          input={{ type: 'date' }}
        />
      )}
      {!viewer.isAdmin && company.expiresAt && (
        <Text color="fg.muted">
          That licence runs to {formatDate(company.expiresAt)}. An accepted quote extends it.
        </Text>
      )}
    </FormDialog>
  );
}

export function PurgeDialog({ company, onDone, onClose }: DialogProps): ReactNode {
  const form = useForm({ defaultValues: { name: '' } });
  const [commit, isSaving] = useMutation<ArchiveDialogsPurgeMutation>(purgeMutation);
  const purge = ({ name }: { name: string }): void =>
    void commit({
      variables: { input: { id: company.id, name } },
      ...showingErrorsIn(form, () => onDone(`${company.name} is being purged`)),
    });
  return (
    <FormDialog
      title={`Purge ${company.name}`}
      form={form}
      submitLabel="Purge for good"
      isSaving={isSaving}
      onSubmit={purge}
      onClose={onClose}
    >
      <Notice tone="warning" title="This cannot be undone">
        Its users, risks, files and logs are deleted, and so are its quotes and the lead that it
        came from. Export it first.
      </Notice>
      <TextField
        name="name"
        label="Company name"
        required
        hint={`Type ${company.name} to confirm.`}
      />
    </FormDialog>
  );
}
