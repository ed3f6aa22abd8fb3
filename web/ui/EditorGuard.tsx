import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { LeaveGuard } from './LeaveGuard';

interface EditorGuardProps {
  isDirty: boolean;
  /** Set once the work has been saved or deleted. */
  leaveFor?: string;
}

/** For a form that fills its screen: it asks before edits are left behind, and leaves when done. */
export function EditorGuard({ isDirty, leaveFor }: EditorGuardProps): ReactNode {
  if (leaveFor) return <Navigate to={leaveFor} />;
  return (
    isDirty && <LeaveGuard title="Are you sure?">Your changes have not been saved.</LeaveGuard>
  );
}
