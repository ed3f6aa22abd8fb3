import { Button } from '@chakra-ui/react';
import { LockOpen } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, useMutation } from 'react-relay';
import { useRevalidator } from 'react-router';
import type { UnguardButtonMutation } from '../../__generated__/UnguardButtonMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { Confirm } from '../../ui/dialogs';
import { countOf } from '../../ui/format';
import { announce } from '../../ui/outcome';
import { toastSuccess } from '../../ui/toasts';

interface UnguardButtonProps {
  profile: { id: string; isOwn: boolean };
  /** Left out for all of the profile's guarded risks. */
  riskId?: string;
}

/** For the VIP, and for staff. */
export function UnguardButton({ profile, riskId }: UnguardButtonProps): ReactNode {
  const { viewer, can } = useWorkspace();
  const { revalidate } = useRevalidator();
  const [isAsking, setAsking] = useState(false);
  const [commit, isSaving] = useMutation<UnguardButtonMutation>(graphql`
    mutation UnguardButtonMutation($input: VipProfileUnguardInput!) {
      vipProfileUnguard(input: $input) {
        unguardedCount
        userErrors {
          message
        }
      }
    }
  `);
  if (!profile.isOwn && !(viewer.isAdmin && can('vipProfiles:update'))) return null;
  const unguard = (): void => {
    commit({
      variables: { input: { vipProfileId: profile.id, riskIds: riskId ? [riskId] : null } },
      ...announce({
        failure: 'Could not unguard profile',
        onSuccess({ vipProfileUnguard }: UnguardButtonMutation['response']) {
          toastSuccess(`Unguarded ${countOf(vipProfileUnguard.unguardedCount, 'risk')}`);
          void revalidate();
        },
      }),
    });
  };
  return (
    <>
      <Button size="sm" variant="outline" loading={isSaving} onClick={() => setAsking(true)}>
        <LockOpen /> {riskId ? 'Unguard' : 'Unguard all'}
      </Button>
      {isAsking && (
        <Confirm confirmLabel="Unguard" onClose={() => setAsking(false)} onConfirm={unguard}>
          Everyone who sees the company’s risks will see{' '}
          {riskId ? 'this one' : 'all the guarded ones, resolved ones too,'} in full, with the
          address or term and the comments. This cannot be undone.
          {!profile.isOwn && ' It is recorded in the audit trail, and the VIP is told.'}
        </Confirm>
      )}
    </>
  );
}
