import { useRef, type ReactNode } from 'react';
import { useBeforeUnload, useBlocker } from 'react-router';
import { Confirm } from './dialogs';
import { useUnsavedWork } from './unsaved';

/** While it is rendered, leaving the screen or the app asks first. */
export function LeaveGuard({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) => currentLocation.pathname !== nextLocation.pathname,
  );
  const isLeaving = useRef(false);
  useUnsavedWork(true);
  useBeforeUnload((event) => event.preventDefault());
  if (blocker.state !== 'blocked') return null;
  const leave = (): void => {
    isLeaving.current = true;
    blocker.proceed();
  };
  const stay = (): void => {
    if (!isLeaving.current) blocker.reset();
  };
  return (
    <Confirm title={title} cancelLabel="Stay" confirmLabel="Leave" onClose={stay} onConfirm={leave}>
      {children}
    </Confirm>
  );
}
