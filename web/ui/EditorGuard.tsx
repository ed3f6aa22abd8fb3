import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { Confirm } from './dialogs';
import { LeaveGuard } from './LeaveGuard';

const UNSAVED = 'Your changes have not been saved.';

interface EditorGuardProps {
  isDirty: boolean;
  /** Set once the work has been saved or deleted. */
  leaveFor?: string;
}

/** For a form that fills its screen: it asks before edits are left behind, and leaves when done. */
export function EditorGuard({ isDirty, leaveFor }: EditorGuardProps): ReactNode {
  if (leaveFor) return <Navigate to={leaveFor} />;
  return isDirty && <LeaveGuard title="Are you sure?">{UNSAVED}</LeaveGuard>;
}

/** Asked when a drawer is closed with edits in it. */
export function ConfirmDiscard({
  onDiscard,
  onClose,
}: {
  onDiscard: () => void;
  onClose: () => void;
}): ReactNode {
  return (
    <Confirm
      title="Are you sure?"
      cancelLabel="Stay"
      confirmLabel="Close"
      onClose={onClose}
      onConfirm={onDiscard}
    >
      {UNSAVED}
    </Confirm>
  );
}
