import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useMutation } from 'react-relay';
import type { VipDialogCreateMutation } from '../../../__generated__/VipDialogCreateMutation.graphql';
import type { VipDialogLinkMutation } from '../../../__generated__/VipDialogLinkMutation.graphql';
import { useWorkspace } from '../../../app/workspace';
import { showingErrorsIn } from '../../../ui/Form';
import { FormDialog } from '../../../ui/FormDialog';
import { Loading, RowsSkeleton } from '../../../ui/states';
import { toastSuccess } from '../../../ui/toasts';
import { LoginChoice, PersonChoice } from './choices';

const createMutation = graphql`
  mutation VipDialogCreateMutation($personId: ID!) {
    vipProfileCreate(input: { personId: $personId }) {
      userErrors {
        message
      }
    }
  }
`;
const linkMutation = graphql`
  mutation VipDialogLinkMutation($input: VipLoginLinkInput!) {
    vipLoginLink(input: $input) {
      userErrors {
        message
      }
    }
  }
`;

interface VipDialogProps {
  companyUuid: string;
  /** A VIP who only lacks a login. Left out to choose somebody new. */
  person?: { id: string; name: string };
  takenIds: readonly string[];
  onClose: () => void;
  onDone: () => void;
}

export function VipDialog({
  companyUuid,
  person,
  takenIds,
  onClose,
  onDone,
}: VipDialogProps): ReactNode {
  const { can } = useWorkspace();
  const defaultValues = { personId: person?.id ?? '', userId: '' };
  const form = useForm({ defaultValues });
  const [create, isCreating] = useMutation<VipDialogCreateMutation>(createMutation);
  const [link, isLinking] = useMutation<VipDialogLinkMutation>(linkMutation);
  const save = ({ personId, userId }: typeof defaultValues): void => {
    const done = (): void => {
      toastSuccess();
      onDone();
    };
    const callbacks = showingErrorsIn(form, done, 'Failed to change VIP profile');
    if (userId) link({ variables: { input: { personId, userId } }, ...callbacks });
    else create({ variables: { personId }, ...callbacks });
  };
  return (
    <FormDialog
      title={person ? `Link a Login to ${person.name}` : 'Add VIP'}
      submitLabel={person ? 'Link' : 'Add VIP'}
      form={form}
      isSaving={isCreating || isLinking}
      onSubmit={save}
      onClose={onClose}
    >
      {!person && (
        <Text>
          Their addresses outside your verified domains become private, and what was found on those
          is guarded from then on.
        </Text>
      )}
      <Loading fallback={<RowsSkeleton rows={3} />}>
        {!person && <PersonChoice companyUuid={companyUuid} />}
        {can('users:update') && (
          <LoginChoice companyUuid={companyUuid} takenIds={takenIds} required={Boolean(person)} />
        )}
      </Loading>
    </FormDialog>
  );
}
