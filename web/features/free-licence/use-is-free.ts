import { useWorkspace } from '../../app/workspace';

/** Whether the company in view holds this user to the free licence. Staff never are. */
export function useIsFree(): boolean {
  const { viewer, singleCompany } = useWorkspace();
  return !viewer.isAdmin && singleCompany?.licence.tier === 'FREE';
}
