import { Building2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router';
import { useWorkspace } from '../../app/workspace';
import { Empty } from '../../ui/states';
import { SettingsScreen } from '../settings/SettingsScreen';

/** For staff who opened a scope screen outside any company: their own, if they have one. */
export function NoCompany(): ReactNode {
  const { viewer, scope } = useWorkspace();
  const { pathname } = useLocation();
  if (viewer.company && !scope.companyUuid && !scope.organisationUuid) {
    return <Navigate to={`/company/${viewer.company.uuid}${pathname}`} replace />;
  }
  return (
    <SettingsScreen page="Scope">
      <Empty
        icon={<Building2 />}
        title="Choose a company"
        hint="Each company has its own scope. Press Ctrl+Space to switch to one."
      />
    </SettingsScreen>
  );
}
