import { lacksSecondFactor, type GuardedUser } from '../../app/guards';
import { useStored, writeStored } from '../../ui/stored';

const COMPLETE = 'tour-complete';

type Visitor = GuardedUser & { readonly isCustomer: boolean };

/** A VIP has no dashboard to be shown round. */
export function isForTour(user: Visitor): boolean {
  if (!user.isCustomer || user.vipPersonUuid || user.company?.hasPendingTerms) return false;
  return !(user.isMfaRequired && lacksSecondFactor(user));
}

/** Whoever impersonates a customer gets it only by asking. */
export function isTourDue(user: Visitor, pathname: string, stored: string | null): boolean {
  const isWanted = stored === null ? !user.isImpersonating : stored !== 'true';
  return isWanted && pathname === '/' && isForTour(user);
}

export function useTourDue(user: Visitor, pathname: string): boolean {
  return isTourDue(user, pathname, useStored(COMPLETE));
}

export function completeTour(): void {
  writeStored(COMPLETE, 'true');
}

export function replayTour(): void {
  writeStored(COMPLETE, 'false');
}
