import { useWorkspace } from '../../../app/workspace';

/** Customers add notes and files, and ask for checks. Only staff advance a takedown. */
export function useRights(): { mayEdit: boolean; mayAdvance: boolean; mayUpload: boolean } {
  const { viewer, can } = useWorkspace();
  const mayEdit = can('takedowns:update');
  return {
    mayEdit,
    mayAdvance: mayEdit && viewer.isAdmin,
    mayUpload: mayEdit && can('media:create'),
  };
}
