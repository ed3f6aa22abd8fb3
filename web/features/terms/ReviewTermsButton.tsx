import { Button } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useWorkspace } from '../../app/workspace';
import { Confirm } from '../../ui/dialogs';

export function PendingTermsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { company, path } = useWorkspace();
  const navigate = useNavigate();
  return (
    <Confirm
      title="Terms not accepted."
      confirmLabel="Company settings"
      onClose={onClose}
      onConfirm={() => void navigate(path('settings/company'))}
    >
      One of {company?.name}’s own users has to review and accept the Master Services Agreement, and
      any other required policy, before it is scanned.
    </Confirm>
  );
}

/** For somebody outside a company whose pending terms stand in their way. Its own users are asked to accept. */
export function ReviewTermsButton(): ReactNode {
  const { company } = useWorkspace();
  const [isOpen, setOpen] = useState(false);
  if (!company?.hasPendingTerms) return null;
  return (
    <>
      <Button size="xs" variant="outline" onClick={() => setOpen(true)}>
        Review terms
      </Button>
      {isOpen && <PendingTermsDialog onClose={() => setOpen(false)} />}
    </>
  );
}
